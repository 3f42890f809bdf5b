<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="72x72" count="12" pivot="36,36">
 <animation name="burst" frames="0-11" fps="15" repeat="1" />
</sheet>
