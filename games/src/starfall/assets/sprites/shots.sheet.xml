<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="8x14" count="3" pivot="4,7">
 <animation name="bolt" frames="0" />
 <animation name="spread" frames="1" />
 <animation name="heavy" frames="2" />
</sheet>
