<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="9x9" count="2" pivot="4,4">
 <animation name="life" frames="0" />
 <animation name="star" frames="1" />
</sheet>
