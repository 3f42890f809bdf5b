<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="13x13" count="4" pivot="6,6">
 <animation name="burst" frames="0-3" fps="20" repeat="1" />
</sheet>
