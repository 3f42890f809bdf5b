<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="80x80" count="12" pivot="40,40">
 <animation name="burst" frames="0-11" fps="15" repeat="1" />
</sheet>
