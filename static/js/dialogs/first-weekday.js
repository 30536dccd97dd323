// The day that begins the week. Not every browser's `Intl` knows it, so these are CLDR's regions.

const REGIONS = {
  5: "MV",
  6: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
  7:
    "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO " +
    "MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
};
const MONDAY = 1;

/**
 * From 1 for Monday to 7 for Sunday. The browser's form of the language gives the region: English
 * weeks begin on Sunday in some and not in others.
 * @param {string} locale The one that the game speaks.
 * @param {readonly string[]} wishes The browser's languages.
 */
export function firstWeekday(locale, wishes) {
  const spoken = new Intl.Locale(locale);
  const own = wishes.find((tag) => tag.toLowerCase().split("-")[0] === spoken.language);
  try {
    const { region = "none" } = new Intl.Locale(own ?? locale).maximize();
    const [day] = Object.entries(REGIONS).find(([, codes]) => codes.includes(region)) ?? [MONDAY];
    return Number(day);
  } catch {
    return firstWeekday(locale, []); // The browser's tag is not one that `Intl` takes.
  }
}
