<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="24x24" count="15" pivot="12,12">
 <animation name="move" frames="0-3" fps="6" />
 <animation name="attack" frames="4-7" fps="6" />
 <animation name="target" frames="8-11" fps="6" />
 <animation name="step" frames="12" />
 <animation name="friend" frames="13" />
 <animation name="foe" frames="14" />
</sheet>
