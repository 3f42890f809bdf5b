<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="16x24" count="4" pivot="8,9">
 <animation name="burn" frames="0-3" fps="10" />
</sheet>
