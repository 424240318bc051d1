import { t } from "../../lib/words.js";

/** @type {[string, string][]} */
export const rules = [[t("thin-ice-aim"), t("thin-ice-hint")]];
