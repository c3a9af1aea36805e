/** A briefing as `brief --json` prints it. All its fields are null if there is nothing to say. */
export interface BriefingView {
    text: string | null;
    /** The one line that the person is shown. */
    notice: string | null;
    /** The id of the episode that it is mainly about. */
    episode: string | null;
}
