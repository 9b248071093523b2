"""What is said of each medal."""

from soapknights.language import N_

MEDAL_TIME = {
    "gold": N_("Gold {time}"),
    "silver": N_("Silver {time}"),
    "bronze": N_("Bronze {time}"),
}
MEDAL_WON = {"gold": N_("Gold medal"), "silver": N_("Silver medal"), "bronze": N_("Bronze medal")}
FOR_MEDAL = {
    # Translators: a time follows, in the next column.
    "gold": N_("For gold, beat"),
    "silver": N_("For silver, beat"),
    "bronze": N_("For bronze, beat"),
}
