import { shortId } from "../../episodes/episode.ts";
import { deleteEpisode, findEpisode, heirsOf } from "../../episodes/history.ts";
import { count } from "../../support/text.ts";
import { type Command, episodeReference } from "../command.ts";

export const forget: Command = {
  summary: "Delete one episode",
  operands: "<id | last>",
  flags: {},

  run({ args, store }) {
    const episode = findEpisode(store, episodeReference(args));
    const heirs = heirsOf(store, episode).map(({ id }) => id);
    deleteEpisode(store, episode);
    const { id, ended, notes } = episode;
    const withNotes = notes.length > 0 ? ` and its ${count(notes.length, "note")}` : "";
    const caveat = ended
      ? ""
      : " It was open: what its session says from now on is recorded again.";
    return {
      json: { deleted: [id], repeatedIn: heirs },
      lines: [
        `Deleted episode ${shortId(id)}${withNotes}.${caveat}`,
        ...heirs.map((heir) =>
          `Episode ${
            shortId(heir)
          } resumed it, and may repeat its tasks, commands, answer or summary. ` +
          "Forget that too, to be rid of them."
        ),
      ],
    };
  },
};
