<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="17x17" count="8" pivot="8,8">
 <animation name="hit" frames="0-3" fps="30" repeat="1" />
 <animation name="glint" frames="4-7" fps="15" repeat="1" />
</sheet>
