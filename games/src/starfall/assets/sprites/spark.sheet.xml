<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="13x13" count="8" pivot="6,6">
 <animation name="burst" frames="0-3" fps="30" repeat="1" />
 <animation name="blue" frames="4-7" fps="30" repeat="1" />
</sheet>
