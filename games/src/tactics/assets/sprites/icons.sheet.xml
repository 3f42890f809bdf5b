<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="9x9" count="11" pivot="4,4">
 <animation name="heart" frames="0" />
 <animation name="heart_empty" frames="1" />
 <animation name="defence" frames="2" />
 <animation name="skull" frames="3" />
 <animation name="star" frames="4" />
 <animation name="attack" frames="5" />
 <animation name="move" frames="6" />
 <animation name="range" frames="7" />
 <animation name="wait" frames="8" />
 <animation name="height" frames="9" />
 <animation name="next" frames="10" />
</sheet>
