export { type BreakEven, type BreakEvenOptions, breakEven, breakEvenStudy } from "./break-even.ts";
export { type CampaignsOptions, type CampaignsReport, campaignsStudy, playCampaigns } from "./campaigns.ts";
export type { Army } from "./lineup.ts";
export { type Matrix, type MatrixCell, type MatrixOptions, matrix, matrixStudy } from "./matrix.ts";
export { type Odds, type OddsOptions, odds, oddsStudy } from "./odds.ts";
export { labLimits } from "./options.ts";
export { type LabPart, type LabTask, perform } from "./perform.ts";
export { type Rerun, type RerunOptions, rerun, rerunStudy, type StoredBattle } from "./rerun.ts";
export { type Progress, runStudy, runStudyAsync, type Study, type StudyOptions } from "./study.ts";
