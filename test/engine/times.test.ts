import { describe, expect, it } from "vitest";
import { readTime, timeReader } from "../../src/engine/times.ts";

const read = (text, zone = "Europe/Berlin") => new Date(readTime(text, zone, ["startsAt"])).toISOString();

describe("times", () => {
  it.each([
    ["2027-02-20 10:00", "2027-02-20T09:00:00.000Z"],
    ["2027-02-20T10:00:00", "2027-02-20T09:00:00.000Z"],
    ["20.02.2027 10:00:00", "2027-02-20T09:00:00.000Z"],
    [" 2.3.2027, 9:05 ", "2027-03-02T08:05:00.000Z"],
    ["2027-02-20T10:00:00.123456Z", "2027-02-20T10:00:00.123Z"],
    ["2027-02-20T10:00:00.5-03:30", "2027-02-20T13:30:00.500Z"],
    ["2027-02-20 10:00:00 +0200", "2027-02-20T08:00:00.000Z"],
    ["2028-02-29 00:00+01", "2028-02-28T23:00:00.000Z"],
    ["1970-01-01T00:00:00Z", "1970-01-01T00:00:00.000Z"],
    ["2026-10-24 15:30", "2026-10-24T13:30:00.000Z"],
    ["2026-10-31 15:30", "2026-10-31T14:30:00.000Z"],
    ["2027-03-28 03:00", "2027-03-28T01:00:00.000Z"],
    ["2027-10-31 01:59", "2027-10-30T23:59:00.000Z"],
  ])("%s in Berlin is %s", (text, utc) => {
    expect(read(text)).toBe(utc);
  });

  it.each([
    ["2027-02-29 10:00", /does not exist/],
    ["31.04.2027 10:00", /does not exist/],
    ["2027-02-30T10:00:00Z", /does not exist/],
    ["2027-02-20 25:00", /does not exist/],
    ["2027-03-28 02:30", /daylight saving skips/],
    ["2027-10-31 02:30", /daylight saving repeats/],
    ["03/04/2027", /which is the day and which the month/],
    ["03/04/2027 10:00", /which is the day and which the month/],
    ["2027-02-20", /with a time of day/],
    ["tomorrow", /with a time of day/],
    ["1970-01-01 00:30", /before 1970/],
    ["0099-01-01 00:00", /before 1970/],
  ])("%s is refused with its cause", (text, cause) => {
    expect(() => read(text)).toThrow(cause);
    expect(() => read(text)).toThrow(/^startsAt: /);
  });

  it("knows zones whose daylight saving is half an hour", () => {
    expect(() => read("2027-10-03 02:15", "Australia/Lord_Howe")).toThrow(/skips/);
    expect(read("2027-10-03 02:30", "Australia/Lord_Howe")).toBe("2027-10-02T15:30:00.000Z");
  });

  it("allows ten years ahead and no more", () => {
    const readSoon = timeReader(Date.parse("2027-01-01T00:00Z"));
    expect(readSoon("2037-01-01 00:00", "UTC", [])).toBe(Date.parse("2037-01-01T00:00Z"));
    expect(() => readSoon("2037-01-01 00:01", "UTC", [])).toThrow(/ten years/);
  });
});
