<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="7x7" fps="8">
 <animation name="coin" frames="0-3" />
 <animation name="potion" frames="4" />
 <animation name="key" frames="5" />
</sheet>
