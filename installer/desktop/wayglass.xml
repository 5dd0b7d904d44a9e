<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wayglass-project">
    <comment>Wayglass project</comment>
    <comment xml:lang="zh_CN">Wayglass 项目</comment>
    <icon name="wayglass"/>
    <!-- By name only: an encrypted project has no header. -->
    <glob pattern="*.wayglass"/>
  </mime-type>
</mime-info>
