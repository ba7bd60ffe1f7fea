import type { RateReply } from "../api/schema";
import { worded } from "../api/wording";
import type { Rated } from "../solve/useRating";
import { Word } from "../tiles/Word";
import { count } from "../ui/format";
import { difference, isTie, lossChance } from "./figures";

function verdict(rated: RateReply): string {
  const loss = lossChance(rated);
  const about = rated.exact && rated.proven ? "" : "about ";
  const worth = isTie(rated.inaccuracy)
    ? `is ${about}as good as the best`
    : `adds ${about}${difference(rated.inaccuracy)} expected guesses`;
  return [worth, rated.rank && `rank ${count(rated.rank)}`, loss && `${loss} to lose`]
    .filter(Boolean)
    .join(" · ");
}

export function Rating({ word, value, failure }: Rated) {
  return (
    <p>
      <Word text={word} className="font-bold text-ink" />{" "}
      {value ? verdict(value) : failure ? `is not rated. ${worded(failure)}` : "is being rated…"}
    </p>
  );
}
