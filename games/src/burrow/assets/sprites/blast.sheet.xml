<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="80x80" count="10" pivot="40,40">
 <animation name="burst" frames="0-9" fps="20" repeat="1" />
</sheet>
