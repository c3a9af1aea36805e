// The commands that capture suggests to a person, in the words of this system's shell.

import { IS_WINDOWS } from "../windows/is_windows.ts";
import { POWERSHELL_ADVICE } from "./powershell.ts";
import { SH_ADVICE } from "./sh.ts";

export const ADVICE = IS_WINDOWS ? POWERSHELL_ADVICE : SH_ADVICE;
