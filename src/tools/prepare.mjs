/**
 * Builds the package when it is packed or installed elsewhere. npm also calls this whenever it installs a checkout's
 * own dependencies, which must build nothing. It may run before they exist, so it is plain JavaScript.
 */
import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { env } = process;
const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";

/** @param {string} folder */
const isHere = (folder) => existsSync(folder) && realpathSync(folder) === realpathSync(".");

/**
 * For a git URL, npm makes a temporary clone and runs a second npm in it. That one inherits `-g`, so instead of
 * fetching dependencies it links the clone into the folder that the first is about to fill, and the link outlives it.
 */
function undoLinkToClone() {
  const target = join(execSync("npm root --global", { encoding: "utf8" }).trim(), "typein");
  if (!isHere(target)) return;
  unlinkSync(target);
  mkdirSync(target);
}

function build() {
  const settings = { npm_config_global: "false", npm_config_location: "project", npm_config_dry_run: "false" };
  // All goes to standard error, since scripts read what `npm pack` prints.
  const { status } = spawnSync("npm run -s build", {
    shell: true,
    stdio: ["ignore", 2, 2],
    env: { ...env, ...settings, NODE_ENV: "production" },
  });
  process.exitCode = status ?? 1;
}

const isOwnCheckout = isHere(env.npm_config_local_prefix ?? ".");
const isSecondNpm = isOwnCheckout && env._PACOTE_NO_PREPARE_ !== undefined;

if (isSecondNpm && isGlobal) undoLinkToClone();
else if (!isOwnCheckout || isGlobal || ["pack", "publish", "link", "exec"].includes(env.npm_command ?? "")) build();
