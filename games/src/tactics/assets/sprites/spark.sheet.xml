<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="21x21" count="8" pivot="10,10">
 <animation name="hit" frames="0-3" fps="20" repeat="1" />
 <animation name="heal" frames="4-7" fps="12" repeat="1" />
</sheet>
