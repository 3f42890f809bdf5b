<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="8x8" count="5" pivot="4,4">
 <animation name="puff" frames="0-4" fps="15" repeat="1" />
</sheet>
