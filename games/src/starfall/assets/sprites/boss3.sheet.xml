<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="144x100" count="8" pivot="72,50">
 <animation name="fly" frames="0-3" fps="7.5" />
 <animation name="angry" frames="4-7" fps="15" />
</sheet>
