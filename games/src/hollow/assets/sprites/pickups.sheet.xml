<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="16x16" count="12" pivot="8,8">
 <animation name="gem" frames="0-3" fps="6.66667" />
 <animation name="heart" frames="4-7" fps="6.66667" />
 <animation name="torch" frames="8-11" fps="6.66667" />
</sheet>
