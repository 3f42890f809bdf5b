<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="16x16" count="14" pivot="8,8">
 <animation name="coin" frames="0-5" fps="12" />
 <animation name="heart" frames="6-9" fps="10" />
 <animation name="power" frames="10-13" fps="10" />
</sheet>
