import { shortId } from "../../episodes/episode.ts";
import { deleteEpisode, findEpisode } from "../../episodes/history.ts";
import { type Command, episodeReference } from "../command.ts";

export const forget: Command = {
  summary: "Delete one episode",
  operands: "<id | last>",
  flags: {},

  run({ args, store }) {
    const { id, ended } = findEpisode(store, episodeReference(args));
    deleteEpisode(store, id);
    const caveat = ended
      ? ""
      : " It was open: what its session says from now on is recorded again.";
    return { json: { deleted: [id] }, lines: [`Deleted episode ${shortId(id)}.${caveat}`] };
  },
};
