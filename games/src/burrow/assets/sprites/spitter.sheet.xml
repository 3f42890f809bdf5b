<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="18x18" count="4" pivot="9,10">
 <animation name="walk" frames="0-3" fps="10" />
</sheet>
