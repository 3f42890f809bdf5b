<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="68x68" count="12" pivot="34,34">
 <animation name="burst" frames="0-11" fps="15" repeat="1" />
</sheet>
