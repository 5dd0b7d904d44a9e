<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The format asks for a domain and a home page. The project has neither, so both use the reserved .invalid. -->
  <id>invalid.wayglass.Wayglass</id>
  <url type="homepage">https://wayglass.invalid/</url>
  <name>Wayglass</name>
  <summary>See how people move and keep company</summary>
  <summary xml:lang="zh-CN">可视分析人群的移动与同伴关系</summary>
  <developer id="invalid.wayglass">
    <name>The Wayglass project</name>
  </developer>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Wayglass reads WiFi logs, check-ins, GPS tracks and contact logs, shows them on a map, and finds stays, common
      routes and social ties. It exports maps, networks and charts as figures and reports. It works offline, and shows
      people under pseudonyms.
    </p>
    <p xml:lang="zh-CN">Wayglass 读取 WiFi 日志、签到、GPS 轨迹和接触记录，在地图上显示，并找出停留、常用路线和社交关系。地图、网络和图表可导出为图形和报告。它离线工作，人员以化名显示。</p>
  </description>
  <launchable type="desktop-id">wayglass.desktop</launchable>
  <provides>
    <binary>wayglass</binary>
    <mediatype>application/x-wayglass-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
