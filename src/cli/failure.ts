import { getSystemErrorMap } from "node:util";

/** The command cannot do what was asked. The message is for the user. */
export class Failure extends Error {}

/** Nobody reads standard output any more, as after `| head`. */
export class OutputClosed extends Error {}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** The operating system's refusal in its own plain words, as "cannot read X: no such file or directory". */
export function systemFailure(action: string, error: unknown): Failure {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const cause = errorCode(error) === "EISDIR" ? "it is a folder" : getSystemErrorMap().get(errno)?.[1];
  return new Failure(`cannot ${action}: ${cause ?? message}`);
}
