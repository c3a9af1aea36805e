import { shortId } from "../../episode/ids.ts";
import { laterResumes } from "../../recall/resumes.ts";
import { deleteEpisode, findEpisode, forChanges } from "../../store/mod.ts";
import { count } from "../../support/text.ts";
import { type Command, episodeReference } from "../command.ts";

export const forget: Command = {
  summary: "Delete one episode",
  operands: "<id | last>",
  flags: {},

  run({ args, workspace }) {
    const episode = findEpisode(workspace.store, episodeReference(args));
    const { store, clock } = forChanges(workspace);
    const resumes = laterResumes(store, episode).map(({ id }) => id);
    deleteEpisode(store, episode, "forget", clock);
    const { id, ended, notes } = episode;
    const withNotes = notes.length > 0 ? ` and its ${count(notes.length, "note")}` : "";
    const caveat = ended
      ? ""
      : " It was open: what its session says from now on is recorded again.";
    return {
      json: { deleted: [id], repeatedIn: resumes },
      lines: [
        `Deleted episode ${shortId(id)}${withNotes}.${caveat}`,
        ...resumes.map((resume) =>
          `Episode ${
            shortId(resume)
          } resumed it, and may repeat its tasks, commands, answer or summary. ` +
          "Forget that too, to be rid of them."
        ),
      ],
    };
  },
};
