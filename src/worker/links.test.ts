/** Links as each release wrote them. They must open in every later one: add to these, and never change them. */
import { afterAll, expect, test } from "vitest";
import { newBrowser } from "../testing/keeping.ts";
import { openSharingTab } from "../testing/sharing.ts";

afterAll(newBrowser);

test.each([
  [
    "teletype",
    "Dice 939",
    "#run=1.83.eJwrSc1JLaksSFXQVTC0tDBSyMnMSy3mMjRQCAjy9AtRUHLJTE5Vsvb0C9EI8nPRMNTUMjQwMNAEALmQDqI",
  ],
  ["vic20", "♥ 28 -1", "#run=1.76.eJwry0w2MlCwyFYwtLQwUigoSudiFJIR4mKYqaB0Wcn6mIaSjJKm9Q4NA82NFgYGBgwMDAAwTQuJ"],
  ["c64", "RUN\n*A\n", "#run=1.63.eJxLNjNR0FUwtLQwUigoSudi5BDg4GKYZ2RgZmY1U8lRiYGBYaWWz6X_AKEOCWE"],
  ["apple1", "SUM 42", "#run=1.72.eJxLLCjISTVU0FUwtLQwUsjJzEst5jI0UAgI8vQLUVAKDvVVULI20zLnMjJQcPVzAQAlMguG"],
  [
    "apple1",
    "A9***",
    "#run=1.99.eJxLLCjISTVU0FUwtLQwUsjJzEst5jIwNjCwUnC0VHB0VDAyUHB1U3BzgzM4OZPzc3MT81JAyiysEApMnBUMMRQYBMG5AG2wGmk",
  ],
  [
    "zx81",
    "█166",
    "#run=1.122.eJyrqrAwVNBVMLS0MFLIycxLLeYyNFAICPL0C1FQirGyUrJ29ndxVVCKSVTiNEwxTDZPMzY1NjdKNTY2tjRPM0iyMDBIMrQ0sjA2MbI0SgSJJJoZJAEAl68VXw",
  ],
  [
    "spectrum",
    "▜145 269",
    "#run=1.172.eJw9zL0KAjEQBOBan2LZxh8QNpMNJqb0LGxOOSyvMRLh4BTx9P1lG5lm-BhmetXb5_190IZciqBxeNZp7oTO3bG9EPeLHef9qTkQ94UzE2fzZdc2ayciq5l3XiBBAjRpDQoB4hbwRb3eVTWYJGcCWPflv4wBWlVxtRcL0g9h9iIp",
  ],
])("a link of version 1 to the %s prints %j", async (machine, printed, fragment) => {
  const tab = await openSharingTab();
  await tab.follow(fragment);
  expect(tab.operator.session.machine.name).toBe(machine);
  expect(tab.printed()).toContain(printed);
});
