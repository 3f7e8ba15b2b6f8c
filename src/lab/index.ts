export { type BreakEven, type BreakEvenOptions, breakEven, breakEvenStudy } from "./break-even.ts";
export { type Campaigns, type CampaignsOptions, campaignsStudy, playCampaigns } from "./campaigns.ts";
export { type Army, type Lineup, lineupOf } from "./lineup.ts";
export { type Cell, type Matrix, type MatrixOptions, matrix, matrixStudy } from "./matrix.ts";
export { type Odds, type OddsOptions, odds, oddsStudy } from "./odds.ts";
export { labLimits } from "./options.ts";
export { type Part, perform, type Task } from "./perform.ts";
export { type Rerun, type RerunOptions, rerun, rerunStudy, type StoredBattle } from "./rerun.ts";
export { type Progress, runStudy, runStudyAsync, type Study, type StudyOptions } from "./study.ts";
