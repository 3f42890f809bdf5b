<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="16x14" count="4" pivot="8,7">
 <animation name="walk" frames="0-3" fps="10" />
</sheet>
