// All that other folders may use of the store. Its paths and its index stay inside this folder.

export { findFaults, indexAround, skipIfClosed, type StoreFault } from "./care/faults.ts";
export { bringHistory, leftHistories } from "./care/renamed.ts";
export { holdBriefing, holdsBriefing, takeBriefing } from "./quoting/held_briefings.ts";
export {
  dropRules,
  type FoundRules,
  type Rule,
  savedRules,
  saveRules,
  STATEMENT_KEY,
} from "./quoting/rules.ts";
export { holdOverlaps, takeOverlaps } from "./quoting/overlaps.ts";
export { savePage } from "./quoting/page.ts";
export {
  addMarks,
  addStoresMarks,
  addUsersMarks,
  allDeletions,
  type Deletion,
  flushMarks,
  isKeptWithUser,
  type Keeper,
  markedKeys,
  marksOf,
  NOTES,
  removedNotes,
  storesMarks,
  TURNS,
  usersOtherDeletions,
  usersOtherMarks,
  withheldOf,
  withholdBefore,
} from "./deletion/marks.ts";
export {
  dropCopies,
  dropSyncCache,
  eraseInJournal,
  recordAndRemove,
  removeJournals,
} from "./deletion/removal.ts";
export {
  type Extent,
  latestOfEachPlace,
  type ListKind,
  markUnsettled,
  noteListings,
  pinnedListings,
  recentAt,
  recentWork,
  unsettledIds,
} from "./episode_index.ts";
export {
  type BranchOrigin,
  isBranchOrigin,
  pulledOrigin,
  savePulledOrigin,
} from "./exchange/branches.ts";
export { syncFiles } from "./exchange/files.ts";
export { storePulled } from "./exchange/pulled_journal.ts";
export { hookLogFiles, type HookProblem, logProblem, readProblems } from "./hook_log.ts";
export {
  allEpisodes,
  type EpisodeFilter,
  episodesOf,
  findEpisode,
  lifetimes,
  passesFilter,
  UnknownEpisode,
} from "./history.ts";
export { Draft, removeAbandonedDrafts } from "./journal/drafts.ts";
export { fingerprintsInJournals } from "./journal/fingerprints.ts";
export { previewOf } from "./preview.ts";
export { preparedContinuation, savePrepared } from "./quoting/prepared.ts";
export { findProject, type Project, userStateDirectory } from "./location.ts";
export { redactLatest } from "./journal/late_redaction.ts";
export { RememberingStore } from "./remembering.ts";
export { findSessionProject, removeSavedLocation, saveLocation } from "./session_location.ts";
export {
  appendEnd,
  appendNote,
  appendReopening,
  appendRewinds,
  createEpisode,
  draftEpisode,
  dropAbandonedOpenings,
  erasePrompt,
  freeId,
  latestEpisode,
  resumedEpisodes,
  sessionEpisodes,
  settle,
} from "./sessions.ts";
export {
  BRIEFING_CHARACTERS,
  changeSettings,
  damagedSettings,
  pausedAt,
  recordingPauses,
  type Settings,
  settingsOf,
  storedSettings,
} from "./settings.ts";
export { steadyNow } from "./steady_clock.ts";
export { allIds, journalStamp, Store, writtenRecords } from "./store.ts";
export {
  doUpkeep,
  isBehind,
  probeWriting,
  repairStore,
  unlistedCount,
  withWholeIndex,
} from "./upkeep.ts";
export {
  listEarlierProjects,
  listedProjects,
  listProject,
  projectFolder,
} from "./user/projects.ts";
export { dropWords } from "./words/rewriting.ts";
export { glanceAtIndex, hasWordIndex } from "./words/glance.ts";
export { withWordIndex } from "./words/checked_index.ts";
export { withSavedIndex } from "./words/saved_index.ts";
export { type IndexEntry, MAX_WEIGHT, WEIGHT_BITS } from "./words/segment.ts";
export { type Indexer, indexInSteps } from "./words/update.ts";
export type { Postings, WordIndex } from "./words/word_index.ts";
export {
  forChanges,
  openWorkspace,
  storeForReading,
  storeForWriting,
  type Workspace,
} from "./workspace.ts";
export { type Kinship, savedKinship, saveKinship } from "./kinship.ts";
