/** One conversation of one client. It has a further episode each time that it is resumed. */
export interface Session {
    provider: string;
    session: string;
}
export declare function firstEpisodeId({ provider, session }: Session): string;
/** Gives the id of the episode that resumes episode `id`. */
export declare function nextEpisodeId(id: string): string;
export declare function isEpisodeId(text: string): boolean;
export declare function shortId(id: string): string;
export declare function noteId(episodeId: string, { at, text }: {
    at: string;
    text: string;
}): string;
