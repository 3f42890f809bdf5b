<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="64x64" count="12" pivot="32,32">
 <animation name="burst" frames="0-11" fps="15" repeat="1" />
</sheet>
