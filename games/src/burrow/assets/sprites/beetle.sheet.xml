<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="24x20" count="4" pivot="12,11">
 <animation name="walk" frames="0-3" fps="10" />
</sheet>
