<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>To see this on a map, import a list of its access points or places with their latitude and longitude.</source>
        <translation>要在地图上查看，请导入带经纬度的接入点或地点列表。</translation>
    </message>
    <message>
        <source>What to call the result. An earlier result of this name is replaced.</source>
        <translation>结果的名称。同名的旧结果将被替换。</translation>
    </message>
    <message>
        <source>Show real ids and small groups. This is written to the access log.</source>
        <translation>显示真实编号和小群体。此操作将写入访问日志。</translation>
    </message>
    <message>
        <source>Usage: %1. Add --help for the options.</source>
        <translation>用法：%1。加上 --help 可查看选项。</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>必须提供 --%1。</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;. %3</source>
        <translation>--%1 不能是“%2”。%3</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3.</source>
        <translation>--%1 必须是 %2 至 %3 之间的整数。</translation>
    </message>
    <message>
        <source>Make the sample project, with results.</source>
        <translation>生成带有结果的示例项目。</translation>
    </message>
    <message>
        <source>Write the synthetic campus as ordinary files, with its truth.</source>
        <translation>将模拟校园及其真值写成普通文件。</translation>
    </message>
    <message>
        <source>Read files into a data set.</source>
        <translation>将文件读入数据集。</translation>
    </message>
    <message>
        <source>List data sets and results, with their tables and views.</source>
        <translation>列出数据集和结果，以及它们的表和视图。</translation>
    </message>
    <message>
        <source>Run an analysis and keep its result.</source>
        <translation>运行一项分析并保存结果。</translation>
    </message>
    <message>
        <source>Print a table as CSV, or write it to a file.</source>
        <translation>以 CSV 输出一张表，或将其写入文件。</translation>
    </message>
    <message>
        <source>Write a view as PDF, SVG or PNG.</source>
        <translation>将视图写成 PDF、SVG 或 PNG。</translation>
    </message>
    <message>
        <source>Remove a person from the project for good.</source>
        <translation>从项目中永久删除一个人。</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>Add --help to a verb for its options.</source>
        <translation>在命令后加上 --help 可查看其选项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a verb nor a project file.</source>
        <translation>“%1”既不是命令，也不是项目文件。</translation>
    </message>
    <message>
        <source>Cancelled. The project is unchanged.</source>
        <translation>已取消。项目未被改动。</translation>
    </message>
    <message>
        <source>Results that included the person are removed, and later imports leave the person out.</source>
        <translation>包含此人的结果会被删除，以后导入时也会排除此人。</translation>
    </message>
    <message>
        <source>An id or a pseudonym.</source>
        <translation>编号或化名。</translation>
    </message>
    <message>
        <source>A .pdf, .svg or .png file.</source>
        <translation>.pdf、.svg 或 .png 文件。</translation>
    </message>
    <message>
        <source>Pixels, as in 1600x1000, or millimetres, as in 180x120mm, which is the default.</source>
        <translation>像素（如 1600x1000）或毫米（如默认的 180x120mm）。</translation>
    </message>
    <message>
        <source>Dots to the inch: by default 300, or for a size in pixels what suits the text.</source>
        <translation>每英寸点数：默认为 300；尺寸以像素给出时，自动适配文字大小。</translation>
    </message>
    <message>
        <source>The area of a map, as west, south, east and north in degrees.</source>
        <translation>地图范围，依次为西、南、东、北，单位为度。</translation>
    </message>
    <message>
        <source>Select a route.</source>
        <translation>选择一条路线。</translation>
    </message>
    <message>
        <source>Only these hours of the day, as in 7-9.</source>
        <translation>仅限一天中的这些时段，如 7-9。</translation>
    </message>
    <message>
        <source>Only these days, as in mon,tue,fri.</source>
        <translation>仅限每周的这些天，如 mon,tue,fri。</translation>
    </message>
    <message>
        <source>Group people by a column of the roster.</source>
        <translation>按花名册的某一列分组。</translation>
    </message>
    <message>
        <source>Open a group of the network.</source>
        <translation>展开关系网络中的一个群体。</translation>
    </message>
    <message>
        <source>The selected person is not in this result.</source>
        <translation>所选人员不在此结果中。</translation>
    </message>
    <message>
        <source>The project is made if need be, encrypted if WAYGLASS_PASSPHRASE is set.</source>
        <translation>项目不存在时会自动创建；若设置了 WAYGLASS_PASSPHRASE，则会加密。</translation>
    </message>
    <message>
        <source>What to call the data set.</source>
        <translation>数据集的名称。</translation>
    </message>
    <message>
        <source>One of %1; by default it is told from the columns.</source>
        <translation>可选 %1；默认根据各列判断。</translation>
    </message>
    <message>
        <source>For times without a zone, and for display; by default the machine&apos;s.</source>
        <translation>用于未带时区的时间及显示；默认为本机时区。</translation>
    </message>
    <message>
        <source>A column&apos;s role, by its header or its number from 1. With no header, the role has no column.</source>
        <translation>按表头或从 1 开始的列号指定某列的含义。表头留空表示没有该列。</translation>
    </message>
    <message>
        <source>dmy, mdy or ymd, for dates such as 01/02/2024.</source>
        <translation>dmy、mdy 或 ymd，用于 01/02/2024 这样的日期。</translation>
    </message>
    <message>
        <source>The text&apos;s encoding, such as GBK, if it is misread.</source>
        <translation>文本的编码（如 GBK），在自动识别有误时使用。</translation>
    </message>
    <message>
        <source>Add to the data set of this name. Rows that it already has are not doubled.</source>
        <translation>追加到同名数据集。已有的行不会重复。</translation>
    </message>
    <message>
        <source>Rows set aside: %1. Their lines and reasons are in the table %2/rejected.</source>
        <translation>有 %1 行被剔除，其行号和原因见表 %2/rejected。</translation>
    </message>
    <message>
        <source>A .pdf file.</source>
        <translation>.pdf 文件。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>By default %1.</source>
        <translation>默认为 %1。</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>种子相同，结果就相同。</translation>
    </message>
    <message>
        <source>Simulating the campus</source>
        <translation>正在模拟校园</translation>
    </message>
    <message>
        <source>A .csv, .xlsx, .geojson, .gpkg or .graphml file, in place of standard output.</source>
        <translation>.csv、.xlsx、.geojson、.gpkg 或 .graphml 文件，代替标准输出。</translation>
    </message>
    <message>
        <source>Whatever stands for fewer than %1 people is withheld.</source>
        <translation>少于 %1 人的内容不予显示。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Cannot write the table: %1</source>
        <translation>无法写入表格：%1</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>口令</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Clear the selection (Esc)</source>
        <translation>清除选择（Esc）</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>当前选择</translation>
    </message>
    <message>
        <source>Press Run; the defaults suit most data.</source>
        <translation>请点击“运行”；默认设置适用于大多数数据。</translation>
    </message>
    <message>
        <source>It needs one of these: %1.</source>
        <translation>需要以下数据之一：%1。</translation>
    </message>
    <message>
        <source>Data sets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>还没有数据</translation>
    </message>
    <message>
        <source>Import a WiFi log and a list of its access points, or drop them on this window. A roster and a map of the campus are welcome too.</source>
        <translation>请导入 WiFi 日志及其接入点列表，或将文件拖到此窗口。也可以加入花名册和校园地图。</translation>
    </message>
    <message>
        <source>ddd d MMMM yyyy, HH:mm:ss</source>
        <translation>yyyy年M月d日 ddd HH:mm:ss</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>各列的含义</translation>
    </message>
    <message>
        <source>How it will be read</source>
        <translation>读取结果预览</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>As the dates show</source>
        <translation>根据日期判断</translation>
    </message>
    <message>
        <source>Day, month, year</source>
        <translation>日、月、年</translation>
    </message>
    <message>
        <source>Month, day, year</source>
        <translation>月、日、年</translation>
    </message>
    <message>
        <source>Year, month, day</source>
        <translation>年、月、日</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kept as it is</source>
        <translation>原样保留</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>不导入</translation>
    </message>
    <message>
        <source>A name cannot be empty or contain a slash.</source>
        <translation>名称不能为空，也不能含有斜杠。</translation>
    </message>
    <message>
        <source>Something else in the project has this name.</source>
        <translation>项目中已有其他内容使用此名称。</translation>
    </message>
    <message>
        <source>The rows will be added to &quot;%1&quot;. None is doubled.</source>
        <translation>这些行将追加到“%1”，不会产生重复。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Show real identities</source>
        <translation>显示真实身份</translation>
    </message>
    <message>
        <source>Real ids will appear in every view and export until you switch them off. This is written to the project&apos;s access log.</source>
        <translation>在关闭此选项之前，所有视图和导出内容都会显示真实编号。此操作将写入项目的访问日志。</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when Wayglass is next started.</source>
        <translation>语言将在下次启动 Wayglass 时生效。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Open the sample campus</source>
        <translation>打开示例校园</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>导出图形…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About Wayglass</source>
        <translation>关于 Wayglass</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, without any warranty.</source>
        <translation>本程序是自由软件，依 GNU 通用公共许可证第 3 版发布，不附带任何担保。</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>再输一次</translation>
    </message>
    <message>
        <source>A project is one file with all its data and results. For data about real people, choose a passphrase: it encrypts the whole file, and cannot be recovered if it is lost.</source>
        <translation>项目是一个文件，包含全部数据和结果。如果数据涉及真实人员，请设置口令：它会加密整个文件，遗失后无法找回。</translation>
    </message>
    <message>
        <source>There is already a file of this name.</source>
        <translation>已存在同名文件。</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation>两次输入的口令不一致。</translation>
    </message>
    <message>
        <source>Create without a passphrase</source>
        <translation>不设口令并创建</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Tables and maps</source>
        <translation>表格和地图</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>约剩 %1 秒</translation>
    </message>
    <message>
        <source>See how people move and keep company. Nothing leaves this computer.</source>
        <translation>看清人们如何走动、与谁结伴。任何数据都不会离开这台电脑。</translation>
    </message>
    <message>
        <source>Start a project from a WiFi log, check-ins or contacts. You can also drop files here.</source>
        <translation>用 WiFi 日志、签到或接触记录新建项目。也可以把文件拖到这里。</translation>
    </message>
    <message>
        <source>Go on where you left off. A project is one file, and is always saved.</source>
        <translation>接着上次继续。项目是一个文件，始终自动保存。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>The analysis &quot;%1&quot; has no parameter &quot;%2&quot;.</source>
        <translation>分析“%1”没有参数“%2”。</translation>
    </message>
    <message>
        <source>There is no analysis called &quot;%1&quot;. Choose from: %2.</source>
        <translation>没有名为“%1”的分析。可选：%2。</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Least coverage</source>
        <translation>最低覆盖率</translation>
    </message>
    <message>
        <source>People observed for less than this share of a typical person&apos;s time are set aside.</source>
        <translation>被观测时间低于一般人的这一比例者，不参与分析。</translation>
    </message>
    <message>
        <source>Longest hop</source>
        <translation>最长漂移</translation>
    </message>
    <message>
        <source>WiFi: a spell this short in another building, between two in the same one, is signal noise.</source>
        <translation>WiFi：在同一楼宇的两段记录之间，若在别处停留不超过此时长，视为信号漂移。</translation>
    </message>
    <message>
        <source>Longest gap</source>
        <translation>最长间隔</translation>
    </message>
    <message>
        <source>WiFi: sessions in one building this close together are one visit.</source>
        <translation>WiFi：同一楼宇内间隔不超过此时长的会话合并为一次到访。</translation>
    </message>
    <message>
        <source>Sighting gap</source>
        <translation>探测间隔</translation>
    </message>
    <message>
        <source>WiFi records without an end: sightings in one building this close together are one visit.</source>
        <translation>没有结束时间的 WiFi 记录：同一楼宇内间隔不超过此时长的探测合并为一次到访。</translation>
    </message>
    <message>
        <source>Stay radius</source>
        <translation>停留半径</translation>
    </message>
    <message>
        <source>GPS tracks: a stay keeps within this distance.</source>
        <translation>GPS 轨迹：一次停留不超出此距离。</translation>
    </message>
    <message>
        <source>m</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Stay time</source>
        <translation>停留时长</translation>
    </message>
    <message>
        <source>The records to analyse.</source>
        <translation>要分析的记录。</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>The position and building of each access point or place.</source>
        <translation>各接入点或地点的位置及所在楼宇。</translation>
    </message>
    <message>
        <source>The records of &quot;%1&quot; span more than 60 years. Check its first and last times.</source>
        <translation>“%1”的记录跨度超过 60 年。请检查其最早和最晚的时间。</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>地点 %1</translation>
    </message>
    <message>
        <source>One of %1; by default %2.</source>
        <translation>可选 %1；默认为 %2。</translation>
    </message>
    <message>
        <source>From %1 to %2; by default %3, which means automatic.</source>
        <translation>范围 %1 至 %2；默认为 %3，即自动。</translation>
    </message>
    <message>
        <source>From %1 to %2; by default %3.</source>
        <translation>范围 %1 至 %2；默认为 %3。</translation>
    </message>
    <message>
        <source>Fréchet</source>
        <translation>Fréchet 距离</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>轨迹段距离</translation>
    </message>
    <message>
        <source>Hausdorff</source>
        <translation>Hausdorff 距离</translation>
    </message>
    <message>
        <source>Fréchet of extrema</source>
        <translation>极值点 Fréchet</translation>
    </message>
    <message>
        <source>K-means</source>
        <translation>K-means</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>DBSCAN under one of four distances between trips, or k-means.</source>
        <translation>采用四种轨迹距离之一的 DBSCAN，或 K-means。</translation>
    </message>
    <message>
        <source>Reach (Eps)</source>
        <translation>邻域半径</translation>
    </message>
    <message>
        <source>Trips this close are neighbours. Automatic takes the knee of the k-distance curve, or less where routes would run together.</source>
        <translation>距离在此之内的行程互为邻居（Eps）。自动时取 k 距离曲线的拐点；若路线会连成一片，则取更小的值。</translation>
    </message>
    <message>
        <source>Least people</source>
        <translation>最少人数</translation>
    </message>
    <message>
        <source>A route needs neighbouring trips by this many people (MinPts).</source>
        <translation>一条路线的邻域内至少要有这么多人的行程（MinPts）。</translation>
    </message>
    <message>
        <source>Weight of place</source>
        <translation>空间权重</translation>
    </message>
    <message>
        <source>How much place counts against time of day; 1 ignores time.</source>
        <translation>空间相对于时间的权重；取 1 则不考虑时间。</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>Trips along one path that leave within the same step of the day count as identical.</source>
        <translation>沿同一路径、在一天中同一时间步内出发的行程视为相同。</translation>
    </message>
    <message>
        <source>Shortest stop</source>
        <translation>最短停留</translation>
    </message>
    <message>
        <source>A shorter visit is a point along a trip, not its end.</source>
        <translation>更短的到访视为途经点，而不是行程终点。</translation>
    </message>
    <message>
        <source>Longest trip gap</source>
        <translation>行程最长间隔</translation>
    </message>
    <message>
        <source>No trip is drawn across a longer time without a record.</source>
        <translation>无记录的时间超过此时长，则不连成行程。</translation>
    </message>
    <message>
        <source>Least lines</source>
        <translation>最少线段数</translation>
    </message>
    <message>
        <source>A route&apos;s typical line runs where at least this many trips do. Automatic takes a third of its trips.</source>
        <translation>特征轨迹只经过至少有这么多行程的地方。自动时取该路线行程数的三分之一。</translation>
    </message>
    <message>
        <source>K-means clusters</source>
        <translation>K-means 簇数</translation>
    </message>
    <message>
        <source>Automatic takes as many as DBSCAN finds.</source>
        <translation>自动时与 DBSCAN 得到的簇数相同。</translation>
    </message>
    <message>
        <source>Trips to compare</source>
        <translation>对比样本量</translation>
    </message>
    <message>
        <source>All methods are compared on a sample of this many trips; 0 skips the comparison.</source>
        <translation>在这么多条抽样行程上对比所有方法；取 0 则不对比。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Cleaning</source>
        <translation>正在清洗</translation>
    </message>
    <message>
        <source>None of the places in &quot;%1&quot; has a latitude and longitude in &quot;%2&quot;. Check that both use the same names.</source>
        <translation>“%1”中的地点在“%2”里都没有经纬度。请检查两者的名称是否一致。</translation>
    </message>
    <message>
        <source>Routes need positions. Import a list of access points with their latitude and longitude, and choose it as the places (--places).</source>
        <translation>路线分析需要位置。请导入带经纬度的接入点列表，并将其选为地点（--places）。</translation>
    </message>
    <message>
        <source>Finding trips</source>
        <translation>正在提取行程</translation>
    </message>
    <message>
        <source>Comparing methods</source>
        <translation>正在对比方法</translation>
    </message>
    <message>
        <source>Clustering trips</source>
        <translation>正在聚类</translation>
    </message>
    <message>
        <source>No trips were found: nobody was seen at two places with a known position in a short time.</source>
        <translation>没有找到行程：没有人在短时间内先后出现在两个位置已知的地点。</translation>
    </message>
    <message>
        <source>No route is shared by enough people among %1 trips. A lower &quot;Least people&quot; or a wider reach would find smaller ones.</source>
        <translation>在 %1 次行程中，没有哪条路线的人数足够多。降低“最少人数”或加大邻域半径可以找到较小的路线。</translation>
    </message>
    <message>
        <source>Common routes found: %1. They carry %2 of %3 trips by %4 people.</source>
        <translation>共找到 %1 条常用路线，涵盖 %4 人 %3 次行程中的 %2。</translation>
    </message>
    <message>
        <source>Lines join the places where people were seen, and need not be the way they walked.</source>
        <translation>线条连接的是观测到的地点，不一定是实际走过的道路。</translation>
    </message>
    <message>
        <source>People left out for too little data: %1.</source>
        <translation>因数据太少而未纳入的有 %1 人。</translation>
    </message>
    <message>
        <source>Places left out for lack of a position: %1.</source>
        <translation>因缺少位置而未纳入的地点有 %1 个。</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Finds the routes that many people share, and when they take them.</source>
        <translation>找出许多人共用的路线及其使用时间。</translation>
    </message>
    <message>
        <source>The LCSS method compares routes, so it needs places with a latitude and longitude (--places).</source>
        <translation>LCSS 方法比较的是路线，因此需要带经纬度的地点（--places）。</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>有固定同伴</translation>
    </message>
    <message>
        <source>Few observed companions</source>
        <translation>观测到的同伴较少</translation>
    </message>
    <message>
        <source>Company declining</source>
        <translation>结伴减少</translation>
    </message>
    <message>
        <source>Too little data</source>
        <translation>数据不足</translation>
    </message>
    <message>
        <source>Observed %1 of the time.</source>
        <translation>被观测时间占 %1。</translation>
    </message>
    <message>
        <source>With a regular companion on %1 of %2 outings, where about %3 would be typical.</source>
        <translation>%2 次外出中有 %1 次与固定同伴同行，一般约为 %3 次。</translation>
    </message>
    <message>
        <source>With a companion on %1 outings before %2, but on %3 since, where about %4 were due.</source>
        <translation>%2之前结伴外出 %1 次，此后只有 %3 次，按原来的频率应约有 %4 次。</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Weighed evidence</source>
        <translation>证据加权</translation>
    </message>
    <message>
        <source>Routes (LCSS)</source>
        <translation>路线（LCSS）</translation>
    </message>
    <message>
        <source>Encounters weighed by how unlikely they are, or the published comparison of daily routes.</source>
        <translation>按相遇的偶然程度加权，或采用论文中逐日比较路线的方法。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>时间容差</translation>
    </message>
    <message>
        <source>Two people arrive or leave together if they do so within this time.</source>
        <translation>两人到达或离开的时间差在此之内，即视为同来或同走。</translation>
    </message>
    <message>
        <source>Check-in tolerance</source>
        <translation>签到时间容差</translation>
    </message>
    <message>
        <source>Check-ins at one place within this time may be an encounter.</source>
        <translation>同一地点的签到时间差在此之内，可能是一次相遇。</translation>
    </message>
    <message>
        <source>Least days</source>
        <translation>最少天数</translation>
    </message>
    <message>
        <source>Companions must have met on this many days.</source>
        <translation>同伴至少要在这么多天里相遇过。</translation>
    </message>
    <message>
        <source>Few below</source>
        <translation>同伴较少阈值</translation>
    </message>
    <message>
        <source>A person has few observed companions below this share of what is typical for the time they were observed.</source>
        <translation>结伴次数低于相同观测时长下一般水平的这一比例，即为观测到的同伴较少。</translation>
    </message>
    <message>
        <source>Declining below</source>
        <translation>结伴减少阈值</translation>
    </message>
    <message>
        <source>Company is declining below this share of the person&apos;s own earlier weeks.</source>
        <translation>结伴频率低于本人前几周的这一比例，即为结伴减少。</translation>
    </message>
    <message>
        <source>Least similarity</source>
        <translation>最低相似度</translation>
    </message>
    <message>
        <source>LCSS: companions have at least this mean daily similarity.</source>
        <translation>LCSS：同伴的日均相似度至少为此值。</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选数</translation>
    </message>
    <message>
        <source>How many of each person&apos;s strongest ties are kept.</source>
        <translation>每人保留多少条最强的关系。</translation>
    </message>
    <message>
        <source>Group resolution</source>
        <translation>群体分辨率</translation>
    </message>
    <message>
        <source>Higher values give smaller groups.</source>
        <translation>数值越大，群体越小。</translation>
    </message>
    <message>
        <source>Learning timetables</source>
        <translation>正在学习课表</translation>
    </message>
    <message>
        <source>Weighing encounters</source>
        <translation>正在为相遇加权</translation>
    </message>
    <message>
        <source>Finding groups</source>
        <translation>正在划分群体</translation>
    </message>
    <message>
        <source>%1 of %2 people were seen with regular companions. Groups found: %3.</source>
        <translation>%2 人中有 %1 人被观测到有固定同伴，共 %3 个群体。</translation>
    </message>
    <message>
        <source>To check in with: %1 with few observed companions, %2 with company declining.</source>
        <translation>建议关心：%1 人观测到的同伴较少，%2 人结伴减少。</translation>
    </message>
    <message>
        <source>For %1 the data cannot tell: most people here have no companion in it, so having none is no sign.</source>
        <translation>有 %1 人无法判断：多数人的同伴都不在这份数据里，所以没有同伴不能说明问题。</translation>
    </message>
    <message>
        <source>Too little data to tell: %1.</source>
        <translation>有 %1 人数据不足，无法判断。</translation>
    </message>
    <message>
        <source>The data shows company, not feelings.</source>
        <translation>数据反映的是结伴情况，而不是内心感受。</translation>
    </message>
    <message>
        <source>Social ties</source>
        <translation>社交关系</translation>
    </message>
    <message>
        <source>Finds who keeps company with whom, and who has few observed companions.</source>
        <translation>找出谁与谁结伴，以及谁被观测到的同伴较少。</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>花名册</translation>
    </message>
    <message>
        <source>Classes, dormitories or other columns to group people by.</source>
        <translation>班级、宿舍或其他可用于分组的列。</translation>
    </message>
    <message>
        <source>Known pairs</source>
        <translation>已知关系对</translation>
    </message>
    <message>
        <source>Pairs known to be friends, to score the methods against.</source>
        <translation>已知的好友关系，用于评估各方法。</translation>
    </message>
    <message>
        <source>None of the pairs in &quot;%1&quot; is of two people in the data. Check that both use the same ids.</source>
        <translation>“%1”中没有任何一对的两个人都在数据里。请检查两者的编号是否一致。</translation>
    </message>
    <message>
        <source>There is no time zone called &quot;%1&quot;. Use a name such as Asia/Shanghai or UTC+08:00.</source>
        <translation>没有名为“%1”的时区。请使用 Asia/Shanghai 或 UTC+08:00 这样的名称。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>A base map is one file. Import each map under its own name.</source>
        <translation>一张底图只对应一个文件。请为每张底图单独命名导入。</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>正在排序</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Access point</source>
        <translation>接入点</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Other person</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Join or leave</source>
        <translation>上线或下线</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>x on a plan</source>
        <translation>平面图 x</translation>
    </message>
    <message>
        <source>y on a plan</source>
        <translation>平面图 y</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>楼宇</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>海拔</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Travel mode</source>
        <translation>出行方式</translation>
    </message>
    <message>
        <source>Files of type .%1 cannot be imported. Save or unpack the table as CSV.</source>
        <translation>无法导入 .%1 类型的文件。请将表格另存或解压为 CSV。</translation>
    </message>
    <message>
        <source>In durations such as &quot;%1&quot;, the point may mark thousands or decimals. Save the file without thousands separators.</source>
        <translation>“%1”这样的时长中，点号可能是千位分隔符，也可能是小数点。请去掉千位分隔符后重新保存。</translation>
    </message>
    <message>
        <source>The file has a header but no rows.</source>
        <translation>文件只有表头，没有数据行。</translation>
    </message>
    <message>
        <source>%1 of %2 rows cannot be used. Most often, as on line %3: %4.</source>
        <translation>%2 行中有 %1 行无法使用。最常见的原因（如第 %3 行）：%4。</translation>
    </message>
    <message>
        <source>A spreadsheet holds at most %1 rows. Write this table as CSV.</source>
        <translation>电子表格最多容纳 %1 行。请将此表导出为 CSV。</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;. The columns are: %2.</source>
        <translation>没有“%1”列。现有的列：%2。</translation>
    </message>
    <message>
        <source>Read as &quot;%1&quot;, the file has no column for &quot;%2&quot;. Say which it is (--column %3=HEADER). The columns are: %4.</source>
        <translation>按“%1”读取时，文件缺少“%2”列。请指明是哪一列（--column %3=表头）。现有的列：%4。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>This kind of data does not have all of these roles: %1.</source>
        <translation>这类数据并不具备以下全部字段：%1。</translation>
    </message>
    <message>
        <source>The columns fit no known kind of data. Say which kind it is (--kind) and what its columns hold (--column).</source>
        <translation>这些列不符合任何已知的数据类型。请指明数据类型（--kind）和各列的含义（--column）。</translation>
    </message>
    <message>
        <source>The map&apos;s coordinates are not degrees, and it does not say what they are.</source>
        <translation>地图的坐标不是经纬度，文件也未说明其坐标系。</translation>
    </message>
    <message>
        <source>The map has more than %1 points. Use an extract of a smaller area.</source>
        <translation>地图超过 %1 个点。请改用范围更小的地图。</translation>
    </message>
    <message>
        <source>This is not a map that can be read.</source>
        <translation>这不是可读取的地图。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>The map has no lines or areas.</source>
        <translation>地图中没有线或面。</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>the last line is cut off</source>
        <translation>最后一行不完整</translation>
    </message>
    <message>
        <source>more cells than the header has</source>
        <translation>单元格多于表头</translation>
    </message>
    <message>
        <source>a note or a total, not a record</source>
        <translation>这是注释或合计，不是记录</translation>
    </message>
    <message>
        <source>no id</source>
        <translation>缺少编号</translation>
    </message>
    <message>
        <source>a spreadsheet has rounded the id, as in 2.024E+09</source>
        <translation>编号已被电子表格舍入，如 2.024E+09</translation>
    </message>
    <message>
        <source>no place</source>
        <translation>缺少地点</translation>
    </message>
    <message>
        <source>the time cannot be read</source>
        <translation>无法识别时间</translation>
    </message>
    <message>
        <source>the duration cannot be read</source>
        <translation>无法识别时长</translation>
    </message>
    <message>
        <source>the end is before the start</source>
        <translation>结束时间早于开始时间</translation>
    </message>
    <message>
        <source>the event is neither a join nor a leave</source>
        <translation>事件既不是上线也不是下线</translation>
    </message>
    <message>
        <source>a number cannot be read</source>
        <translation>无法识别数字</translation>
    </message>
    <message>
        <source>no position</source>
        <translation>缺少位置</translation>
    </message>
    <message>
        <source>the position is 0, 0</source>
        <translation>位置为 0, 0</translation>
    </message>
    <message>
        <source>latitude and longitude seem to be swapped</source>
        <translation>经度和纬度似乎写反了</translation>
    </message>
    <message>
        <source>the coordinates seem to be projected, not degrees</source>
        <translation>坐标似乎是投影坐标，而不是经纬度</translation>
    </message>
    <message>
        <source>the position is not on the globe</source>
        <translation>位置超出地球范围</translation>
    </message>
    <message>
        <source>A row has more than %1 columns or is longer than 1 MB, which is past the limit.</source>
        <translation>有一行超过 %1 列或长于 1 MB，超出了限制。</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in one of: .%1</source>
        <translation>文件名须以下列之一结尾：.%1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>This is not text in a known encoding. Save it as CSV in UTF-8, or name its encoding (--encoding).</source>
        <translation>这不是已知编码的文本。请另存为 UTF-8 编码的 CSV，或指明其编码（--encoding）。</translation>
    </message>
    <message>
        <source>Some dates have the day first and some the month, as &quot;%1&quot; may. Correct the file, or choose the date order (--date-order dmy or mdy).</source>
        <translation>有的日期日在前，有的月在前，例如“%1”。请更正文件，或选择日期顺序（--date-order dmy 或 mdy）。</translation>
    </message>
    <message>
        <source>Dates such as &quot;%1&quot; can be read in more than one way. Choose the date order (--date-order dmy, mdy or ymd).</source>
        <translation>“%1”这样的日期有多种读法。请选择日期顺序（--date-order dmy、mdy 或 ymd）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for several time zones. Choose the one that is meant (--timezone).</source>
        <translation>“%1”可以指多个时区。请选择实际的时区（--timezone）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no table &quot;%2&quot;. It has: %3.</source>
        <translation>“%1”没有表“%2”。现有的表：%3。</translation>
    </message>
    <message>
        <source>WiFi log</source>
        <translation>WiFi 日志</translation>
    </message>
    <message>
        <source>Check-ins</source>
        <translation>签到记录</translation>
    </message>
    <message>
        <source>GPS tracks</source>
        <translation>GPS 轨迹</translation>
    </message>
    <message>
        <source>Messages or contacts</source>
        <translation>消息或接触记录</translation>
    </message>
    <message>
        <source>Access points or places</source>
        <translation>接入点或地点</translation>
    </message>
    <message>
        <source>Base map</source>
        <translation>底图</translation>
    </message>
    <message>
        <source>There is no kind of data called &quot;%1&quot;. Choose from: %2.</source>
        <translation>没有名为“%1”的数据类型。可选：%2。</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; has no column &quot;%2&quot;.</source>
        <translation>表“%1”没有“%2”列。</translation>
    </message>
    <message>
        <source>Nobody in this project has that id or pseudonym.</source>
        <translation>项目中没有人使用该编号或化名。</translation>
    </message>
    <message>
        <source>%1 would be overwritten. Choose another folder.</source>
        <translation>%1 将被覆盖。请另选一个文件夹。</translation>
    </message>
    <message>
        <source>The project file is damaged.</source>
        <translation>项目文件已损坏。</translation>
    </message>
    <message>
        <source>%1 is being changed by another program. Try again when it has finished.</source>
        <translation>另一个程序正在修改 %1。请等它结束后再试。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. The project is unchanged.</source>
        <translation>%1 所在的磁盘已满。项目未被改动。</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation>%1 或其所在文件夹为只读。</translation>
    </message>
    <message>
        <source>Cannot use the project %1: %2</source>
        <translation>无法使用项目 %1：%2</translation>
    </message>
    <message>
        <source>The passphrase does not open %1.</source>
        <translation>该口令无法打开 %1。</translation>
    </message>
    <message>
        <source>%1 needs a passphrase, or is not a Wayglass project.</source>
        <translation>%1 需要口令，或者不是 Wayglass 项目。</translation>
    </message>
    <message>
        <source>%1 is not a Wayglass project.</source>
        <translation>%1 不是 Wayglass 项目。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Wayglass. Update Wayglass to open it.</source>
        <translation>%1 由更新版本的 Wayglass 写入。请升级 Wayglass 后再打开。</translation>
    </message>
    <message>
        <source>There is no project at %1.</source>
        <translation>%1 处没有项目。</translation>
    </message>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>无法创建 %1：%2</translation>
    </message>
    <message>
        <source>The project has nothing called &quot;%1&quot;. It has: %2.</source>
        <translation>项目中没有“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>The data changed while this was running. Run it again.</source>
        <translation>运行期间数据发生了变化。请重新运行。</translation>
    </message>
    <message>
        <source>--%1 takes a data set of kind %2, and &quot;%3&quot; is %4.</source>
        <translation>--%1 需要 %2 类型的数据集，而“%3”是 %4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no rows.</source>
        <translation>“%1”没有数据行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a data set. Give the result another name.</source>
        <translation>“%1”是数据集。请为结果另取名称。</translation>
    </message>
    <message>
        <source>Say which data set to analyse (--data).</source>
        <translation>请指明要分析的数据集（--data）。</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>正在加载</translation>
    </message>
    <message>
        <source>The project already has something called &quot;%1&quot;. Choose another name, or add to the data set (--append).</source>
        <translation>项目中已有“%1”。请另取名称，或追加到该数据集（--append）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds another kind of data: %2.</source>
        <translation>“%1”保存的是另一类数据：%2。</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>A base map of %1 points, drawn beneath every map of this area.</source>
        <translation>含 %1 个点的底图，会显示在该区域每张地图的底层。</translation>
    </message>
    <message>
        <source>Rows: %1. People: %2.</source>
        <translation>共 %1 行，涉及 %2 人。</translation>
    </message>
    <message>
        <source>Rows: %1, of which %2 with a position.</source>
        <translation>共 %1 行，其中 %2 行有位置。</translation>
    </message>
    <message>
        <source>From %1 to %2, shown in %3.</source>
        <translation>从 %1 到 %2，按 %3 时区显示。</translation>
    </message>
    <message>
        <source>Rows in the last import: %1 read, %2 kept, %3 duplicate, %4 rejected.</source>
        <translation>最近一次导入读取 %1 行：保留 %2，重复 %3，剔除 %4。</translation>
    </message>
    <message>
        <source>Rows without a user, which enter no analysis: %1.</source>
        <translation>有 %1 行没有用户名，不参与任何分析。</translation>
    </message>
    <message>
        <source>Times without a zone were read in %1.</source>
        <translation>未带时区的时间按 %1 读取。</translation>
    </message>
    <message>
        <source>Switching names</source>
        <translation>正在切换名称</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>导出图形</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>通栏</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>PDF and SVG keep lines and text sharp at any size.</source>
        <translation>PDF 和 SVG 中的线条与文字在任何尺寸下都保持清晰。</translation>
    </message>
    <message>
        <source>Copy image</source>
        <translation>复制图像</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>The figure is too small for its title and legend. Make it larger.</source>
        <translation>图形太小，放不下标题和图例。请加大尺寸。</translation>
    </message>
    <message>
        <source>The image would have more than 200 million pixels. Lower its size or resolution.</source>
        <translation>图像将超过 2 亿像素。请减小尺寸或降低分辨率。</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Drag across the hours to show. Arrow keys move the range, and with Shift change its length.</source>
        <translation>拖动以选择时段。方向键移动范围，按住 Shift 可改变长度。</translation>
    </message>
    <message>
        <source>Show all hours and days</source>
        <translation>显示全部时段和日期</translation>
    </message>
    <message>
        <source>The map cannot start. Qt Location&apos;s QML module and plugins must be installed.</source>
        <translation>地图无法启动。须安装 Qt Location 的 QML 模块和插件。</translation>
    </message>
    <message>
        <source>km</source>
        <translation>千米</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Nothing is listed here.</source>
        <translation>此处没有内容。</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>没有符合搜索条件的内容。</translation>
    </message>
    <message>
        <source>People: %1</source>
        <translation>人数：%1</translation>
    </message>
    <message>
        <source>Records over time</source>
        <translation>记录随时间的分布</translation>
    </message>
    <message>
        <source>Records a day</source>
        <translation>每日记录数</translation>
    </message>
    <message>
        <source>Records in %1 days</source>
        <translation>每 %1 天记录数</translation>
    </message>
    <message>
        <source>Rejected rows</source>
        <translation>被剔除的行</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Select a person (--person).</source>
        <translation>请选择一个人（--person）。</translation>
    </message>
    <message>
        <source>Select two people (--person twice).</source>
        <translation>请选择两个人（--person 两次）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no view &quot;%2&quot;. It has: %3.</source>
        <translation>“%1”没有视图“%2”。现有的视图：%3。</translation>
    </message>
    <message>
        <source>All methods on one sample of %1 trips.</source>
        <translation>所有方法均使用同一份含 %1 次行程的样本。</translation>
    </message>
    <message>
        <source>Routes: %1</source>
        <translation>路线数：%1</translation>
    </message>
    <message>
        <source>K-distance</source>
        <translation>K 距离</translation>
    </message>
    <message>
        <source>How far a trip must reach to find %1 people.</source>
        <translation>一次行程的邻域要多大才能包含 %1 人。</translation>
    </message>
    <message>
        <source>Trips, nearest first (%)</source>
        <translation>行程（由近到远，%）</translation>
    </message>
    <message>
        <source>Reach (m)</source>
        <translation>半径（米）</translation>
    </message>
    <message>
        <source>Reach used: %1 m</source>
        <translation>所用半径：%1 米</translation>
    </message>
    <message>
        <source>Quality of the methods</source>
        <translation>各方法的聚类质量</translation>
    </message>
    <message>
        <source>From 0 to 1; higher is better</source>
        <translation>0 至 1，越高越好</translation>
    </message>
    <message>
        <source>Separation (silhouette)</source>
        <translation>分离度（轮廓系数）</translation>
    </message>
    <message>
        <source>Share of trips on a route</source>
        <translation>归入路线的行程比例</translation>
    </message>
    <message>
        <source>Run time of the methods</source>
        <translation>各方法的运行时间</translation>
    </message>
    <message>
        <source>Run time (ms)</source>
        <translation>运行时间（毫秒）</translation>
    </message>
    <message>
        <source>Common routes</source>
        <translation>常用路线</translation>
    </message>
    <message>
        <source>The %1 busiest of %2 routes. Width shows people, up to %3.</source>
        <translation>%2 条路线中人数最多的 %1 条。粗细表示人数，最多 %3 人。</translation>
    </message>
    <message>
        <source>Trips on no common route</source>
        <translation>不属于常用路线的行程</translation>
    </message>
    <message>
        <source>%1 trips by %2 people</source>
        <translation>%2 人，%1 次行程</translation>
    </message>
    <message>
        <source>Trips of the selected people</source>
        <translation>所选人员的行程</translation>
    </message>
    <message>
        <source>Click a route on the map or in the table to see more.</source>
        <translation>点击地图或表格中的路线可查看详情。</translation>
    </message>
    <message>
        <source>Route %1</source>
        <translation>路线 %1</translation>
    </message>
    <message>
        <source>Most leave between %1 and %2.</source>
        <translation>多数在 %1 至 %2 之间出发。</translation>
    </message>
    <message>
        <source>About %1 m long.</source>
        <translation>长约 %1 米。</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>行程数</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>常见时间</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>运行时间</translation>
    </message>
    <message>
        <source>Encounters: %1</source>
        <translation>相遇次数：%1</translation>
    </message>
    <message>
        <source>None of their places has a position.</source>
        <translation>他们去过的地点都没有位置。</translation>
    </message>
    <message>
        <source>Where two people met</source>
        <translation>两人相遇的地点</translation>
    </message>
    <message>
        <source>Where a person met their companions</source>
        <translation>与同伴相遇的地点</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>相遇地点</translation>
    </message>
    <message>
        <source>Other places they went</source>
        <translation>去过的其他地点</translation>
    </message>
    <message>
        <source>Neither of the two was observed.</source>
        <translation>两人都没有被观测到。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Two people&apos;s days</source>
        <translation>两人的日程</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>相遇</translation>
    </message>
    <message>
        <source>Outing</source>
        <translation>外出</translation>
    </message>
    <message>
        <source>Timetabled</source>
        <translation>按课表</translation>
    </message>
    <message>
        <source>Overnight place</source>
        <translation>过夜地点</translation>
    </message>
    <message>
        <source>People by observed company</source>
        <translation>按结伴情况统计的人数</translation>
    </message>
    <message>
        <source>This person</source>
        <translation>此人</translation>
    </message>
    <message>
        <source>Typical for the time observed</source>
        <translation>相同观测时长下的一般水平</translation>
    </message>
    <message>
        <source>Hours observed: %1</source>
        <translation>观测小时数：%1</translation>
    </message>
    <message>
        <source>This person was not observed.</source>
        <translation>此人没有被观测到。</translation>
    </message>
    <message>
        <source>Outings with a companion, by week</source>
        <translation>每周结伴外出次数</translation>
    </message>
    <message>
        <source>With company</source>
        <translation>结伴次数</translation>
    </message>
    <message>
        <source>How alike two people&apos;s days are</source>
        <translation>两人日程的相似度</translation>
    </message>
    <message>
        <source>Shortest time distance</source>
        <translation>最短时间距离</translation>
    </message>
    <message>
        <source>One-way distance</source>
        <translation>单向距离</translation>
    </message>
    <message>
        <source>Bounding rectangle</source>
        <translation>最小边界矩形</translation>
    </message>
    <message>
        <source>Mean daily similarity</source>
        <translation>日均相似度</translation>
    </message>
    <message>
        <source>Ties against the known pairs</source>
        <translation>与已知关系对的比较</translation>
    </message>
    <message>
        <source>The legend gives each method&apos;s average precision.</source>
        <translation>图例中的数字是各方法的平均精确率。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Neither is among the other&apos;s strongest ties.</source>
        <translation>两人都不在对方最强的关系之列。</translation>
    </message>
    <message>
        <source>Regular companions.</source>
        <translation>固定同伴。</translation>
    </message>
    <message>
        <source>Chance could explain their encounters.</source>
        <translation>他们的相遇可能只是巧合。</translation>
    </message>
    <message>
        <source>Encounters: %1. Days: %2. Places: %3. Companions in common: %4. Score: %5.</source>
        <translation>相遇 %1 次，涉及 %2 天、%3 个地点。共同同伴 %4 人。得分 %5。</translation>
    </message>
    <message>
        <source>Click a group to see its people, a person to see their companions, and a line to see a pair&apos;s evidence.</source>
        <translation>点击群体查看其成员，点击人员查看其同伴，点击连线查看两人关系的证据。</translation>
    </message>
    <message>
        <source>days: %1</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>With %1:</source>
        <translation>与 %1：</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>同伴</translation>
    </message>
    <message>
        <source>Who keeps company with whom</source>
        <translation>谁与谁结伴</translation>
    </message>
    <message>
        <source>There is no group &quot;%1&quot;.</source>
        <translation>没有群体“%1”。</translation>
    </message>
    <message>
        <source>In no group</source>
        <translation>不属于任何群体</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>群体 %1</translation>
    </message>
    <message>
        <source>Pairs of companions: %1</source>
        <translation>同伴对数：%1</translation>
    </message>
    <message>
        <source>A circle is a group, and its area its people. Lines join groups with companions in each other.</source>
        <translation>每个圆是一个群体，面积表示人数。连线表示两个群体之间有同伴关系。</translation>
    </message>
    <message>
        <source>Dashed lines are encounters that chance could explain.</source>
        <translation>虚线表示可能只是巧合的相遇。</translation>
    </message>
    <message>
        <source>Days with an encounter: %1</source>
        <translation>相遇天数：%1</translation>
    </message>
    <message>
        <source>A circle is a person. Lines join regular companions.</source>
        <translation>每个圆是一个人。连线表示固定同伴。</translation>
    </message>
    <message>
        <source>People</source>
        <comment>a list of them</comment>
        <translation>人员</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测比例</translation>
    </message>
    <message>
        <source>Check-in list</source>
        <translation>关心名单</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>By companions</source>
        <translation>按同伴</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>关系网络</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>每周</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Fit to view</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Open a community of a large network.</source>
        <translation>展开大型关系网络中的一个社区。</translation>
    </message>
    <message>
        <source>Other groups</source>
        <translation>其他群体</translation>
    </message>
    <message>
        <source>Community %1</source>
        <translation>社区 %1</translation>
    </message>
    <message>
        <source>A circle is a community of linked groups, and its area its people.</source>
        <translation>每个圆是由相互关联的群体组成的社区，面积表示人数。</translation>
    </message>
    <message>
        <source>Only the strongest links are drawn.</source>
        <translation>仅绘出最强的连线。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>To add to a data set, give its name.</source>
        <translation>要追加到已有的数据集，请填写它的名称。</translation>
    </message>
    <message>
        <source>Rename a data set or a result.</source>
        <translation>重命名数据集或结果。</translation>
    </message>
    <message>
        <source>Delete a data set or a result.</source>
        <translation>删除数据集或结果。</translation>
    </message>
    <message>
        <source>Results that were made from it stay, and are marked as outdated.</source>
        <translation>由它得出的结果会保留，并标为已过时。</translation>
    </message>
    <message>
        <source>There is no sheet &quot;%1&quot;. The sheets are: %2.</source>
        <translation>没有名为“%1”的工作表。现有的工作表：%2。</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet or a GeoPackage&apos;s layer; by default all.</source>
        <translation>工作簿的工作表或 GeoPackage 的图层；默认为全部。</translation>
    </message>
    <message>
        <source>Short sheets that hold no such data, and were left out: %1.</source>
        <translation>有 %1 个不含此类数据的短工作表未导入。</translation>
    </message>
    <message>
        <source>outdated</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Delete this run</source>
        <translation>删除本次运行</translation>
    </message>
    <message>
        <source>Rename (F2)</source>
        <translation>重命名 (F2)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>追加文件…</translation>
    </message>
    <message>
        <source>Add a newer export to this data set. Rows that it already has are not doubled.</source>
        <translation>向此数据集追加较新的导出文件。已有的行不会重复。</translation>
    </message>
    <message>
        <source>Results made from it: %1.</source>
        <translation>由它得出的结果：%1。</translation>
    </message>
    <message>
        <source>. </source>
        <translation>。</translation>
    </message>
    <message>
        <source>Deleted &quot;%1&quot;. Undo (%2) brings it back until the project is closed.</source>
        <translation>已删除“%1”。关闭项目之前，可用撤销（%2）恢复。</translation>
    </message>
    <message>
        <source>Results marked as outdated: %1.</source>
        <translation>已标为过时的结果：%1。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标系</translation>
    </message>
    <message>
        <source>Import %1 and %2 more like it</source>
        <translation>导入 %1 及另外 %2 个同类文件</translation>
    </message>
    <message>
        <source>WGS84, unless the file says otherwise</source>
        <translation>WGS84（文件另有说明的除外）</translation>
    </message>
    <message>
        <source>The columns are as you last set them for this header.</source>
        <translation>各列沿用您上次为此表头所做的设置。</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>%1 附近</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Looking at %1</source>
        <translation>正在查看 %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>The track has no times. It can be imported as a base map (--kind map).</source>
        <translation>轨迹没有时间，可作为底图导入（--kind map）。</translation>
    </message>
    <message>
        <source>The file is damaged or cut off.</source>
        <translation>文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>This JSON is neither GeoJSON, a Google location history, nor a list of records.</source>
        <translation>此 JSON 不是 GeoJSON、Google 位置记录或记录列表。</translation>
    </message>
    <message>
        <source>Name their coordinate system (--coordinates EPSG:CODE).</source>
        <translation>请指明其坐标系（--coordinates EPSG:代码）。</translation>
    </message>
    <message>
        <source>This is an old Excel file, or one with a password. Save it as .xlsx without one, or as CSV.</source>
        <translation>这是旧版 Excel 文件，或设有密码。请另存为无密码的 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>This is a web page, or XML of no known format. Save the table as .xlsx or CSV.</source>
        <translation>这是网页或未知格式的 XML。请将表格另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>It holds no file that can be imported.</source>
        <translation>其中没有可导入的文件。</translation>
    </message>
    <message>
        <source>Acceleration x</source>
        <translation>加速度 x</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <translation>加速度 y</translation>
    </message>
    <message>
        <source>Acceleration z</source>
        <translation>加速度 z</translation>
    </message>
    <message>
        <source>Rotation x</source>
        <translation>角速度 x</translation>
    </message>
    <message>
        <source>Rotation y</source>
        <translation>角速度 y</translation>
    </message>
    <message>
        <source>Rotation z</source>
        <translation>角速度 z</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>图形类别</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>署名</translation>
    </message>
    <message>
        <source>The positions are given as x and y.</source>
        <translation>位置以 x 和 y 给出。</translation>
    </message>
    <message>
        <source>A data set can have %1 rows at most.</source>
        <translation>一个数据集最多 %1 行。</translation>
    </message>
    <message>
        <source>Check which column is the latitude and which the longitude (--column).</source>
        <translation>请检查哪一列是纬度、哪一列是经度（--column）。</translation>
    </message>
    <message>
        <source>the text is in another encoding than the rest</source>
        <translation>文字编码与其余部分不同</translation>
    </message>
    <message>
        <source>no time</source>
        <translation>缺少时间</translation>
    </message>
    <message>
        <source>the time is not between 1971 and 2099</source>
        <translation>时间不在 1971 年至 2099 年之间</translation>
    </message>
    <message>
        <source>the class is not one of a base map&apos;s</source>
        <translation>不是底图的图形类别</translation>
    </message>
    <message>
        <source>the position is far outside the area of its coordinate system</source>
        <translation>位置远在其坐标系的适用范围之外</translation>
    </message>
    <message>
        <source>The archive unpacks to more than %1 times its size, which is past the limit. If you trust it, unpack it first.</source>
        <translation>压缩包解压后超过自身大小的 %1 倍，超出限制。如果信任该文件，请先解压。</translation>
    </message>
    <message>
        <source>Archives lie more than %1 deep within each other, which is past the limit.</source>
        <translation>压缩包嵌套超过 %1 层，超出限制。</translation>
    </message>
    <message>
        <source>The archive is damaged, empty, or locked with a password.</source>
        <translation>压缩包已损坏、为空或设有密码。</translation>
    </message>
    <message>
        <source>The archive holds more than %1 files, which is past the limit.</source>
        <translation>压缩包内的文件超过 %1 个，超出限制。</translation>
    </message>
    <message>
        <source>A file of this format can be 2 GB at most. Split it, or convert it to CSV.</source>
        <translation>此格式的文件最大为 2 GB。请拆分，或转换为 CSV。</translation>
    </message>
    <message>
        <source>By its name, this file holds another sensor than the accelerometer. Import the whole recording&apos;s folder or zip file.</source>
        <translation>从文件名看，这不是加速度计的数据。请导入整个录制文件夹或 zip 文件。</translation>
    </message>
    <message>
        <source>This file can only be a base map. Import each map under its own name.</source>
        <translation>此文件只能作为底图。请为每张底图单独命名导入。</translation>
    </message>
    <message>
        <source>Or choose the sheets to import (--sheet).</source>
        <translation>或选择要导入的工作表（--sheet）。</translation>
    </message>
    <message>
        <source>The file&apos;s coordinate system is not known.</source>
        <translation>无法识别文件的坐标系。</translation>
    </message>
    <message>
        <source>There is no coordinate system called &quot;%1&quot;. Use WGS84, GCJ-02, BD-09 or a code such as EPSG:32650.</source>
        <translation>没有名为“%1”的坐标系。请使用 WGS84、GCJ-02、BD-09 或 EPSG:32650 这样的代码。</translation>
    </message>
    <message>
        <source>Phone sensors</source>
        <translation>手机传感器</translation>
    </message>
    <message>
        <source>Its data has been changed or deleted since this was run.</source>
        <translation>运行之后，其数据已被更改或删除。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed in the meantime.</source>
        <translation>“%1”在此期间已被更改。</translation>
    </message>
    <message>
        <source>The last positions added to &quot;%1&quot; were in %2. Say what these are in (--coordinates).</source>
        <translation>上次追加到“%1”的位置使用 %2。请指明这些位置的坐标系（--coordinates）。</translation>
    </message>
    <message>
        <source>Places without a latitude and longitude, which count for ties but are on no map: %1.</source>
        <translation>有 %1 个地点没有经纬度，它们计入社交关系，但不在地图上显示。</translation>
    </message>
    <message>
        <source>Positions were converted from %1.</source>
        <translation>位置已从 %1 转换。</translation>
    </message>
    <message>
        <source>Recordings without a date, which are placed on 1 January 2000: %1.</source>
        <translation>有 %1 段录制没有日期，已放在 2000 年 1 月 1 日。</translation>
    </message>
    <message>
        <source>%1° S</source>
        <translation>南纬 %1°</translation>
    </message>
    <message>
        <source>%1° N</source>
        <translation>北纬 %1°</translation>
    </message>
    <message>
        <source>%1° W</source>
        <translation>西经 %1°</translation>
    </message>
    <message>
        <source>%1° E</source>
        <translation>东经 %1°</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Shown in %1</source>
        <translation>按 %1 显示</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Of the %1 rows read in the last import</source>
        <translation>上次导入读取的 %1 行中</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Days seen</source>
        <translation>出现天数</translation>
    </message>
    <message>
        <source>Share of the period</source>
        <translation>占时段比例</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>首次出现</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>末次出现</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖情况</translation>
    </message>
    <message>
        <source>People, from the most seen to the least</source>
        <translation>人员（按出现天数从多到少）</translation>
    </message>
    <message>
        <source>Without a position</source>
        <translation>没有位置</translation>
    </message>
    <message>
        <source>A map&apos;s layers, from: %1.</source>
        <translation>地图的图层，可选：%1。</translation>
    </message>
    <message>
        <source>Colour a map by person, hour, speed, mode, or NAME/COLUMN of a roster or result.</source>
        <translation>按 person、hour、speed、mode，或花名册、结果中的 名称/列 为地图着色。</translation>
    </message>
    <message>
        <source>The map of &quot;%1&quot; has no layer &quot;%2&quot;.</source>
        <translation>“%1”的地图没有图层“%2”。</translation>
    </message>
    <message>
        <source>This map can be coloured by: %1.</source>
        <translation>此地图可按以下各项着色：%1。</translation>
    </message>
    <message>
        <source>GCJ-02, BD-09, a code such as EPSG:32650, or the name of a plan whose pixels x and y count; by default WGS84.</source>
        <translation>GCJ-02、BD-09、EPSG:32650 这样的代码，或平面图的名称（x、y 为其像素坐标）；默认为 WGS84。</translation>
    </message>
    <message>
        <source>For the image of a plan: its width in metres, or its edges as W,S,E,N.</source>
        <translation>用于平面图图像：以米计的宽度，或以 西,南,东,北 给出的边界。</translation>
    </message>
    <message>
        <source>The selected person is not in &quot;%1&quot;.</source>
        <translation>所选人员不在“%1”中。</translation>
    </message>
    <message>
        <source>Select a person by id or pseudonym. Repeat it for more.</source>
        <translation>按编号或化名选择人员，可重复给出。</translation>
    </message>
    <message>
        <source>Only from this time on, as in 2024-09-02 or 2024-09-02T08:00.</source>
        <translation>只取此时间及以后，如 2024-09-02 或 2024-09-02T08:00。</translation>
    </message>
    <message>
        <source>Only before this time.</source>
        <translation>只取此时间之前。</translation>
    </message>
    <message>
        <source>Only within a box W,S,E,N, or a polygon LON,LAT,LON,LAT,…</source>
        <translation>只取矩形 西,南,东,北 或多边形 经度,纬度,经度,纬度,… 之内。</translation>
    </message>
    <message>
        <source>Analyse only the selection</source>
        <translation>只分析当前选择</translation>
    </message>
    <message>
        <source>The map shows the selection only; Esc clears it.</source>
        <translation>地图只显示当前选择；按 Esc 清除。</translation>
    </message>
    <message>
        <source>Shows where people were and when. It needs GPS tracks, check-ins or a WiFi log.</source>
        <translation>显示人们何时在何处。需要 GPS 轨迹、签到记录或 WiFi 日志。</translation>
    </message>
    <message>
        <source>GCJ-02 is what Amap and Tencent use, and BD-09 what Baidu uses. Any EPSG code can be typed in. With a plan, x and y are its pixels.</source>
        <translation>高德和腾讯使用 GCJ-02，百度使用 BD-09。也可输入任意 EPSG 代码。选择平面图时，x 和 y 是其像素坐标。</translation>
    </message>
    <message>
        <source>Width in metres, or west, south, east, north</source>
        <translation>以米计的宽度，或西、南、东、北边界</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Real identities</source>
        <translation>真实身份</translation>
    </message>
    <message>
        <source>Pseudonyms</source>
        <translation>化名</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>online map</source>
        <translation>在线地图</translation>
    </message>
    <message>
        <source>Online map…</source>
        <translation>在线地图…</translation>
    </message>
    <message>
        <source>The tiles&apos; address must start with https:// or http://, and hold {z}, {x} and {y}.</source>
        <translation>瓦片地址须以 https:// 或 http:// 开头，并含有 {z}、{x} 和 {y}。</translation>
    </message>
    <message>
        <source>Say whom the maps must credit for these tiles.</source>
        <translation>请填写地图上应为这些瓦片注明的来源。</translation>
    </message>
    <message>
        <source>The geocoder&apos;s address must start with https:// or http://.</source>
        <translation>地理编码服务的地址须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>Online map</source>
        <translation>在线地图</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>瓦片</translation>
    </message>
    <message>
        <source>Off. An address with {z}/{x}/{y}</source>
        <translation>关闭。含 {z}/{x}/{y} 的地址</translation>
    </message>
    <message>
        <source>Geocoder</source>
        <translation>地理编码</translation>
    </message>
    <message>
        <source>Off. The address of a Nominatim server</source>
        <translation>关闭。Nominatim 服务器的地址</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Use OpenStreetMap&apos;s tiles</source>
        <translation>使用 OpenStreetMap 的瓦片</translation>
    </message>
    <message>
        <source>A stay lasts at least this long. Routes and ties apply this to GPS tracks only.</source>
        <translation>停留至少持续这么久。路线和社交关系只对 GPS 轨迹使用此项。</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>GPS tracks: a few fixes that leap away faster than this, and back, are outliers.</source>
        <translation>GPS 轨迹：以高于此速度跳开又跳回的少数定位点视为异常点。</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>千米/时</translation>
    </message>
    <message>
        <source>GPS tracks: how stays are gathered into places.</source>
        <translation>GPS 轨迹：把停留点归并为地点的方法。</translation>
    </message>
    <message>
        <source>Stays this close are neighbours. Automatic takes a quarter of the stay radius.</source>
        <translation>距离在此之内的停留点互为邻居。“自动”取停留半径的四分之一。</translation>
    </message>
    <message>
        <source>Automatic takes the square root of the number of distinct spots.</source>
        <translation>“自动”取不同位置个数的平方根。</translation>
    </message>
    <message>
        <source>An area can only be selected where the records or their places have positions.</source>
        <translation>只有记录或其地点带有位置时，才能选择区域。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no records within the selection.</source>
        <translation>“%1”在当前选择内没有记录。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>住处</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作地</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Residence</source>
        <translation>住宅</translation>
    </message>
    <message>
        <source>Education</source>
        <translation>教育</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>餐饮</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>购物</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>办公</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>医疗</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Leisure</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>交通</translation>
    </message>
    <message>
        <source>Worship</source>
        <translation>宗教场所</translation>
    </message>
    <message>
        <source>Lodging</source>
        <translation>住宿</translation>
    </message>
    <message>
        <source>Finding stays</source>
        <translation>正在查找停留点</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在计算指标</translation>
    </message>
    <message>
        <source>Nobody kept to one spot for long enough. A shorter stay time or a wider radius would find stays.</source>
        <translation>没有人在一处停留足够久。缩短停留时间或加大半径可以找到停留点。</translation>
    </message>
    <message>
        <source>Stays found: %1, at %2 places, by %3 people.</source>
        <translation>找到 %1 次停留，分布在 %2 个地点，涉及 %3 人。</translation>
    </message>
    <message>
        <source>For %1 of their time there is no fix, and the track only ends and resumes at the same spot.</source>
        <translation>其中 %1 的时间没有定位点，只是轨迹在同一位置中断又恢复。</translation>
    </message>
    <message>
        <source>Fixes left out as outliers: %1.</source>
        <translation>作为异常点剔除的定位点有 %1 个。</translation>
    </message>
    <message>
        <source>People seen too little to measure their range: %1.</source>
        <translation>有 %1 人数据太少，未计算其活动范围。</translation>
    </message>
    <message>
        <source>Home and work are guesses from the hours.</source>
        <translation>住处和工作地是根据时段推测的。</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>停留</translation>
    </message>
    <message>
        <source>Finds where people stop and for how long, and measures how far each of them ranges.</source>
        <translation>找出人们在何处停留、停留多久，并衡量每个人的活动范围。</translation>
    </message>
    <message>
        <source>A map whose buildings and amenities name and sort the places.</source>
        <translation>用其建筑和设施为地点命名、分类的地图。</translation>
    </message>
    <message>
        <source>Say how wide the plan is in metres, or give its edges in degrees as west, south, east, north (--extent).</source>
        <translation>请给出平面图以米计的宽度，或以度计的西、南、东、北边界（--extent）。</translation>
    </message>
    <message>
        <source>Unpack the MBTiles file first.</source>
        <translation>请先解压 MBTiles 文件。</translation>
    </message>
    <message>
        <source>The tiles are not PNG or JPEG images.</source>
        <translation>瓦片不是 PNG 或 JPEG 图像。</translation>
    </message>
    <message>
        <source>A plan can have 64 million pixels at most.</source>
        <translation>平面图最多 6400 万像素。</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>1 人</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 人</translation>
    </message>
    <message>
        <source>Within the drawn area</source>
        <translation>所画区域内</translation>
    </message>
    <message>
        <source>A set of tiles can be 1 GB at most. Use an extract of a smaller area.</source>
        <translation>瓦片集最大为 1 GB。请使用较小区域的数据。</translation>
    </message>
    <message>
        <source>The file holds no tiles.</source>
        <translation>文件中没有瓦片。</translation>
    </message>
    <message>
        <source>Only a selection was analysed: %1.</source>
        <translation>只分析了以下选择：%1。</translation>
    </message>
    <message>
        <source>A picture, drawn beneath every map of this area.</source>
        <translation>一张图像，绘制在该区域每张地图的下层。</translation>
    </message>
    <message>
        <source>Positions were given as pixels of a plan.</source>
        <translation>位置以平面图的像素坐标给出。</translation>
    </message>
    <message>
        <source>Trips, with those of places nearby: %1</source>
        <translation>出行次数（含附近地点）：%1</translation>
    </message>
    <message>
        <source>Trips: %1</source>
        <translation>出行次数：%1</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 个月</translation>
    </message>
    <message>
        <source>a month</source>
        <translation>一个月</translation>
    </message>
    <message>
        <source>a week</source>
        <translation>一周</translation>
    </message>
    <message>
        <source>a day</source>
        <translation>一天</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Other or unknown</source>
        <translation>其他或未知</translation>
    </message>
    <message>
        <source>Hour of the day</source>
        <translation>一天中的时刻</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>N</source>
        <translation>北</translation>
    </message>
    <message>
        <source>Select up to ten people (--person).</source>
        <translation>请选择至多十人（--person）。</translation>
    </message>
    <message>
        <source>The selection holds no position.</source>
        <translation>当前选择内没有位置。</translation>
    </message>
    <message>
        <source>Space-time cube</source>
        <translation>时空立方体</translation>
    </message>
    <message>
        <source>%1 km across</source>
        <translation>宽 %1 千米</translation>
    </message>
    <message>
        <source>All days on one axis</source>
        <translation>各天叠加在同一时间轴上</translation>
    </message>
    <message>
        <source>Time runs upward. Thick lines are stays.</source>
        <translation>时间向上延伸，粗线为停留。</translation>
    </message>
    <message>
        <source>Other places</source>
        <translation>其他地点</translation>
    </message>
    <message>
        <source>Diary</source>
        <translation>日程</translation>
    </message>
    <message>
        <source>Blank time was spent on the move, or was not recorded. Days without a stay are left out.</source>
        <translation>空白时段为在途中或没有记录。没有停留的日期未列出。</translation>
    </message>
    <message>
        <source>The first %1 days; select a period for others</source>
        <translation>前 %1 天；选择时段可查看其余</translation>
    </message>
    <message>
        <source>Density of records, low to high</source>
        <translation>记录密度，由低到高</translation>
    </message>
    <message>
        <source>Tracks, from seldom to often taken</source>
        <translation>轨迹，经过次数由少到多</translation>
    </message>
    <message>
        <source>Records, from few to many</source>
        <translation>记录，由少到多</translation>
    </message>
    <message>
        <source>Not selected</source>
        <translation>未选中</translation>
    </message>
    <message>
        <source>Stays and places</source>
        <translation>停留与地点</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>到访次数</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>一周</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>在场人数</translation>
    </message>
    <message>
        <source>Busiest places</source>
        <translation>最繁忙的地点</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>流向</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Everything. Drag across a chart, draw a lasso, or pick people.</source>
        <translation>全部。可在图表上拖动、画套索或挑选人员。</translation>
    </message>
    <message>
        <source>Occupancy through the day</source>
        <translation>一天中的在场人数</translation>
    </message>
    <message>
        <source>The %1 busiest of %2 places.</source>
        <translation>%2 个地点中最繁忙的 %1 个。</translation>
    </message>
    <message>
        <source>People present on average, up to %1</source>
        <translation>平均在场人数，最多 %1</translation>
    </message>
    <message>
        <source>Present on average: %1</source>
        <translation>平均在场人数：%1</translation>
    </message>
    <message>
        <source>Find a place</source>
        <translation>查找地点</translation>
    </message>
    <message>
        <source>The map has nothing called &quot;%1&quot;.</source>
        <translation>地图上没有“%1”。</translation>
    </message>
    <message>
        <source>The geocoder did not answer: %1</source>
        <translation>地理编码服务没有应答：%1</translation>
    </message>
    <message>
        <source>Records: %1</source>
        <translation>记录数：%1</translation>
    </message>
    <message>
        <source>People present, up to %1</source>
        <translation>在场人数，最多 %1</translation>
    </message>
    <message>
        <source>Up to %1 records in %2</source>
        <translation>%2内最多 %1 条记录</translation>
    </message>
    <message>
        <source>People present over time</source>
        <translation>在场人数随时间的变化</translation>
    </message>
    <message>
        <source>By weekday and hour</source>
        <translation>按星期和小时</translation>
    </message>
    <message>
        <source>%1 to %2 people</source>
        <translation>%1 至 %2 人</translation>
    </message>
    <message>
        <source>%1 to %2 records</source>
        <translation>%1 至 %2 条记录</translation>
    </message>
    <message>
        <source>Trips inferred along here: %1</source>
        <translation>推断经过此处的出行次数：%1</translation>
    </message>
    <message>
        <source>Trips along inferred paths, up to %1</source>
        <translation>沿推断路径的出行，最多 %1 次</translation>
    </message>
    <message>
        <source>Busiest flows; width shows trips</source>
        <translation>最繁忙的流向；线宽表示出行次数</translation>
    </message>
    <message>
        <source>Stayed %1</source>
        <translation>停留 %1</translation>
    </message>
    <message>
        <source>Without a fix for %1 of that</source>
        <translation>其中 %1没有定位点</translation>
    </message>
    <message>
        <source>Stays; size shows their length</source>
        <translation>停留；大小表示时长</translation>
    </message>
    <message>
        <source>%1 visits by %2 people</source>
        <translation>%2 人到访 %1 次</translation>
    </message>
    <message>
        <source>Time spent: %1</source>
        <translation>停留时长：%1</translation>
    </message>
    <message>
        <source>Time spent at a place, up to %1</source>
        <translation>在一个地点的停留时长，最多 %1</translation>
    </message>
    <message>
        <source>Visits to a place, up to %1</source>
        <translation>一个地点的到访次数，最多 %1</translation>
    </message>
    <message>
        <source>The way between two places is inferred: it is the shortest along the map&apos;s paths.</source>
        <translation>两地之间的走法是推断的，取地图道路上的最短路径。</translation>
    </message>
    <message>
        <source>Paths are inferred</source>
        <translation>路径为推断所得</translation>
    </message>
    <message>
        <source>How far people range</source>
        <translation>人们的活动范围</translation>
    </message>
    <message>
        <source>Radius of gyration (km)</source>
        <translation>回转半径（千米）</translation>
    </message>
    <message>
        <source>Range (m)</source>
        <translation>范围（米）</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>活动范围</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Select an area</source>
        <translation>选择区域</translation>
    </message>
    <message>
        <source>The selected person&apos;s visit whose place is predicted, counted from 0.</source>
        <translation>要预测其地点的到访（属于所选人员），从 0 起计。</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>步行</translation>
    </message>
    <message>
        <source>Bike</source>
        <translation>自行车</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>公交</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>轨道交通</translation>
    </message>
    <message>
        <source>Which method&apos;s predictions are kept. All four are scored.</source>
        <translation>保留哪种方法的预测。四种方法都会评分。</translation>
    </message>
    <message>
        <source>Weight of categories</source>
        <translation>语义权重</translation>
    </message>
    <message>
        <source>Patterns: how much the tree of categories counts against the tree of places (α).</source>
        <translation>模式：语义轨迹树相对于位置轨迹树的权重（α）。</translation>
    </message>
    <message>
        <source>Weight of earlier stops</source>
        <translation>较早停留的权重</translation>
    </message>
    <message>
        <source>Patterns: what a stop counts against the one after it (β).</source>
        <translation>模式：一次停留相对于其后一次的权重（β）。</translation>
    </message>
    <message>
        <source>Least support</source>
        <translation>最小支持度</translation>
    </message>
    <message>
        <source>Patterns: the share of days that a pattern must occur on.</source>
        <translation>模式：一个模式至少须出现在多大比例的日子里。</translation>
    </message>
    <message>
        <source>Longest pattern</source>
        <translation>最长模式</translation>
    </message>
    <message>
        <source>Patterns: the most stops in one.</source>
        <translation>模式：一个模式最多包含的停留数。</translation>
    </message>
    <message>
        <source>Groups of people</source>
        <translation>用户簇数</translation>
    </message>
    <message>
        <source>Patterns: how many groups of similar people share a tree of places. Automatic takes one for every two people.</source>
        <translation>模式：分成多少个共用位置轨迹树的相似用户簇。“自动”为每两人一簇。</translation>
    </message>
    <message>
        <source>Places by</source>
        <translation>地点聚类</translation>
    </message>
    <message>
        <source>Nobody has the five visits that it takes to learn from some and predict another.</source>
        <translation>没有人达到五次到访，无法用其中一些学习并预测另一次。</translation>
    </message>
    <message>
        <source>Mining patterns</source>
        <translation>正在挖掘模式</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>正在学习</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>正在预测</translation>
    </message>
    <message>
        <source>The first guess was right for %1 of %2 later visits to %3 places, and one of the first five for %4.</source>
        <translation>在其后对 %3 个地点的 %2 次到访中，首选预测的正确率为 %1，前五个预测的命中率为 %4。</translation>
    </message>
    <message>
        <source>Guessing the usual next place gets %1.</source>
        <translation>按惯常的下一地点猜测，正确率为 %1。</translation>
    </message>
    <message>
        <source>Where there were too many patterns, the least support was raised.</source>
        <translation>模式过多之处已提高最小支持度。</translation>
    </message>
    <message>
        <source>Boosted</source>
        <translation>提升树</translation>
    </message>
    <message>
        <source>Semantic</source>
        <translation>语义轨迹</translation>
    </message>
    <message>
        <source>Markov</source>
        <translation>马尔可夫</translation>
    </message>
    <message>
        <source>Next place</source>
        <translation>位置预测</translation>
    </message>
    <message>
        <source>Learns where people go next, and tests that on the last fifth of each person&apos;s visits.</source>
        <translation>学习人们接下来会去哪里，并用每人最后五分之一的到访加以检验。</translation>
    </message>
    <message>
        <source>Boosted trees on the motion and on where others travelled, or a random forest on the motion alone.</source>
        <translation>依据运动特征及他人出行位置的提升树，或只依据运动特征的随机森林。</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>People are dealt into this many groups, and each group is held out in turn.</source>
        <translation>把人员分成这么多组，依次留出每一组。</translation>
    </message>
    <message>
        <source>Finding legs</source>
        <translation>正在划分行程段</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no legs labelled as walk, bike, bus, car or train to learn from. Import tracks with a column of travel modes.</source>
        <translation>“%1”没有可供学习的、标注为步行、自行车、公交、汽车或轨道交通的行程段。请导入带有出行方式列的轨迹。</translation>
    </message>
    <message>
        <source>Only one person has labelled legs, so nobody can be held out. Choose tracks to label (--apply).</source>
        <translation>只有一人有已标注的行程段，无法留出任何人。请选择要标注的轨迹（--apply）。</translation>
    </message>
    <message>
        <source>Legs of &quot;%1&quot; that the model has labelled: %2. Their ends are guessed too, so expect more errors than in the test.</source>
        <translation>模型为“%1”标注了 %2 个行程段。其起止也是推测的，因此错误会比检验中多。</translation>
    </message>
    <message>
        <source>With whole people held out, the mode was right for %1 of %2 labelled legs by %3 people.</source>
        <translation>按人留出检验，%3 人的 %2 个已标注行程段中，出行方式的正确率为 %1。</translation>
    </message>
    <message>
        <source>The model learnt from one person, and could not be tested.</source>
        <translation>模型只从一个人学习，无法检验。</translation>
    </message>
    <message>
        <source>Legs left out as copies of somebody else&apos;s: %1.</source>
        <translation>因与他人的重复而未纳入的行程段有 %1 个。</translation>
    </message>
    <message>
        <source>Learns to tell walking, cycling, bus, car and train from labelled GPS tracks.</source>
        <translation>从已标注的 GPS 轨迹学习区分步行、自行车、公交、汽车和轨道交通。</translation>
    </message>
    <message>
        <source>Tracks with a column of travel modes.</source>
        <translation>带有出行方式列的轨迹。</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>应用于</translation>
    </message>
    <message>
        <source>Other tracks to label.</source>
        <translation>要标注的其他轨迹。</translation>
    </message>
    <message>
        <source>Back to what happened</source>
        <translation>回到实际情况</translation>
    </message>
    <message>
        <source>Ask the geocoder</source>
        <translation>查询地理编码服务</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>到访</translation>
    </message>
    <message>
        <source>Previous visit</source>
        <translation>上一次到访</translation>
    </message>
    <message>
        <source>Next visit</source>
        <translation>下一次到访</translation>
    </message>
    <message>
        <source>The current place</source>
        <translation>当前地点</translation>
    </message>
    <message>
        <source>The next run learns with this category.</source>
        <translation>下次运行时将按此类别学习。</translation>
    </message>
    <message>
        <source>Pick a person in the table to step through their visits.</source>
        <translation>在表中选择一人，逐次查看其到访。</translation>
    </message>
    <message>
        <source>They went to: %1</source>
        <translation>实际去了：%1</translation>
    </message>
    <message>
        <source>The model learnt from this visit, so it is no test.</source>
        <translation>模型学习过这次到访，因此不算检验。</translation>
    </message>
    <message>
        <source>From the hours</source>
        <translation>按时段推测</translation>
    </message>
    <message>
        <source>Edit a place</source>
        <translation>编辑地点</translation>
    </message>
    <message>
        <source>Accuracy of the methods</source>
        <translation>各方法的准确率</translation>
    </message>
    <message>
        <source>First guess</source>
        <translation>首选</translation>
    </message>
    <message>
        <source>First five</source>
        <translation>前五</translation>
    </message>
    <message>
        <source>Reciprocal rank</source>
        <translation>倒数排名</translation>
    </message>
    <message>
        <source>Accuracy by person</source>
        <translation>每个人的准确率</translation>
    </message>
    <message>
        <source>People, from the best foreseen (%)</source>
        <translation>人员，从最易预测者起（%）</translation>
    </message>
    <message>
        <source>First guess (%)</source>
        <translation>首选正确率（%）</translation>
    </message>
    <message>
        <source>The semantic method against its settings</source>
        <translation>语义轨迹方法随参数的变化</translation>
    </message>
    <message>
        <source>Value of the setting</source>
        <translation>参数值</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实际值</translation>
    </message>
    <message>
        <source>Pattern trees</source>
        <translation>模式树</translation>
    </message>
    <message>
        <source>Similar people</source>
        <translation>相似用户</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>By person</source>
        <translation>按人</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The pattern up to here occurs on %1 of days.</source>
        <translation>到此为止的模式出现在 %1 的日子里。</translation>
    </message>
    <message>
        <source>Places of their group</source>
        <translation>所在簇的位置轨迹树</translation>
    </message>
    <message>
        <source>Their own categories</source>
        <translation>本人的语义轨迹树</translation>
    </message>
    <message>
        <source>No pattern matches the path</source>
        <translation>没有与路径匹配的模式</translation>
    </message>
    <message>
        <source>Matches the path</source>
        <translation>与路径匹配</translation>
    </message>
    <message>
        <source>What follows it</source>
        <translation>其后的地点</translation>
    </message>
    <message>
        <source>Other patterns; bars show the share of days</source>
        <translation>其他模式；横条表示天数占比</translation>
    </message>
    <message>
        <source>%1 people by the similarity of their patterns, from 0 to 1. Colours are groups.</source>
        <translation>%1 人，按模式相似度（0 到 1）聚类。颜色表示簇。</translation>
    </message>
    <message>
        <source>Foreseen: %1 of %2 visits</source>
        <translation>%2 次到访中预测正确 %1 次</translation>
    </message>
    <message>
        <source>Visits that were foreseen</source>
        <translation>预测正确的到访</translation>
    </message>
    <message>
        <source>Visits that were missed</source>
        <translation>未预测到的到访</translation>
    </message>
    <message>
        <source>Click to try going here next.</source>
        <translation>点击可假设下一步去这里。</translation>
    </message>
    <message>
        <source>Now: </source>
        <translation>当前：</translation>
    </message>
    <message>
        <source>The day so far</source>
        <translation>当天至此的路径</translation>
    </message>
    <message>
        <source>Likeliest next places</source>
        <translation>最可能的下一地点</translation>
    </message>
    <message>
        <source>Where they went</source>
        <translation>实际去处</translation>
    </message>
    <message>
        <source>What-if path</source>
        <translation>假设路径</translation>
    </message>
    <message>
        <source>Their other places</source>
        <translation>此人的其他地点</translation>
    </message>
    <message>
        <source>Travel modes, with whole people held out</source>
        <translation>出行方式（按人留出）</translation>
    </message>
    <message>
        <source>Each row adds up to 100%.</source>
        <translation>每行合计为 100%。</translation>
    </message>
    <message>
        <source>%1, taken for %2</source>
        <translation>%1，识别为%2</translation>
    </message>
    <message>
        <source>Legs: %1</source>
        <translation>行程段：%1</translation>
    </message>
    <message>
        <source>Legs by predicted mode</source>
        <translation>按预测出行方式着色的行程段</translation>
    </message>
    <message>
        <source>One in %1 is drawn</source>
        <translation>每 %1 段绘制一段</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>行程段</translation>
    </message>
    <message>
        <source>Click a cell of the matrix to see its legs on the map.</source>
        <translation>点击矩阵中的单元格，在地图上查看相应的行程段。</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>A tile server learns which areas you look at, and a geocoder the names and places that you look up. Neither is sent any records. With both fields empty, Wayglass makes no connection.</source>
        <translation>瓦片服务器会得知您查看的区域，地理编码服务会得知您查询的名称和地点。两者都不会收到任何记录。两项均留空时，Wayglass 不建立任何连接。</translation>
    </message>
    <message>
        <source>That pair is not among the candidates of &quot;%1&quot;.</source>
        <translation>这一对不在“%1”的候选之中。</translation>
    </message>
    <message>
        <source>A person of the first data set.</source>
        <translation>第一个数据集中的一个人。</translation>
    </message>
    <message>
        <source>One of their candidates in the other.</source>
        <translation>此人在另一数据集中的一个候选。</translation>
    </message>
    <message>
        <source>List pairs from this confidence up, in per cent.</source>
        <translation>列出置信度不低于此百分数的配对。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no seeds. It needs a column &quot;label&quot; with at least two labels, each for several of the people analysed.</source>
        <translation>“%1”中没有种子用户。它需要一列“label”，至少含两种标签，且每种标签对应数名被分析的人。</translation>
    </message>
    <message>
        <source>Learning chains</source>
        <translation>正在学习 Markov 链</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>正在聚类</translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation>正在重抽样</translation>
    </message>
    <message>
        <source>All %1 people have the same habit, so there is nothing to tell apart.</source>
        <translation>全部 %1 人的行为模式都相同，无从区分。</translation>
    </message>
    <message>
        <source>Clusters of habits among %1 people: %2.</source>
        <translation>%1 人的行为模式聚成 %2 个簇。</translation>
    </message>
    <message>
        <source>All are weak: they do not come back in halves of the data, and may be cuts through noise.</source>
        <translation>各簇都不稳固：它们在对半拆分的数据中不能重现，可能只是对噪声的切分。</translation>
    </message>
    <message>
        <source>Weak, as they do not come back in halves of the data: %1.</source>
        <translation>其中 %1 个不稳固，在对半拆分的数据中不能重现。</translation>
    </message>
    <message>
        <source>Each comes back in separate halves of the data.</source>
        <translation>各簇在对半拆分的数据中都能重现。</translation>
    </message>
    <message>
        <source>Only %1 different habits occur, so there can be no more clusters.</source>
        <translation>数据中只有 %1 种不同的行为模式，无法分出更多的簇。</translation>
    </message>
    <message>
        <source>Labelled seeds: %1.</source>
        <translation>已标注的种子用户：%1。</translation>
    </message>
    <message>
        <source>No seeds were labelled, so they were picked automatically.</source>
        <translation>未标注种子用户，已自动选取。</translation>
    </message>
    <message>
        <source>People fall into %1 unconnected groups, of which the nearest were joined.</source>
        <translation>这些人分属 %1 个互不连通的群体，其中最相近的已合并。</translation>
    </message>
    <message>
        <source>%1 of the events have no state of their own.</source>
        <translation>%1 的事件没有单独的状态。</translation>
    </message>
    <message>
        <source>Against &quot;%1&quot;, precision is %2 and recall %3.</source>
        <translation>与“%1”对比，精确率为 %2，召回率为 %3。</translation>
    </message>
    <message>
        <source>They follow no column of the roster.</source>
        <translation>各簇与花名册的任何一列都不吻合。</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为模式</translation>
    </message>
    <message>
        <source>Clusters people by how they move between their partners or places.</source>
        <translation>按人们在交互对象或地点之间的转移方式进行聚类。</translation>
    </message>
    <message>
        <source>KNN seeds</source>
        <translation>KNN 种子</translation>
    </message>
    <message>
        <source>A roster whose column &quot;label&quot; marks some people for KNN. Without one, seeds are picked automatically.</source>
        <translation>用“label”列为 KNN 标注了部分人的花名册。未提供时自动选取种子用户。</translation>
    </message>
    <message>
        <source>Align states</source>
        <translation>状态对齐</translation>
    </message>
    <message>
        <source>Compare each person&apos;s first, second and later partners, or the very same partners or places.</source>
        <translation>比较各人的第一、第二及其后的交互对象，或比较完全相同的交互对象或地点。</translation>
    </message>
    <message>
        <source>By frequency rank</source>
        <translation>按频率名次</translation>
    </message>
    <message>
        <source>By identity</source>
        <translation>按同一对象</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Which interactions make up a person&apos;s stream. Contact logs have no direction: take both.</source>
        <translation>由哪些交互构成一个人的交互行为流。接触记录没有方向，请选双向。</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>发出</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>收到</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>Least share η</source>
        <translation>频率阈值 η</translation>
    </message>
    <message>
        <source>A partner or place with this share of a person&apos;s stream is a state of its own.</source>
        <translation>在一个人的行为流中达到此频率的交互对象或地点单独成为一个状态。</translation>
    </message>
    <message>
        <source>Most states</source>
        <translation>状态数上限</translation>
    </message>
    <message>
        <source>Further partners or places share one state with the rare ones.</source>
        <translation>其余交互对象或地点与低频者合为一个状态。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Steps added from each state, so that periodic and reducible chains converge.</source>
        <translation>为每个状态添加的转移次数，使周期链和可约链也能收敛。</translation>
    </message>
    <message>
        <source>Convergence ε</source>
        <translation>收敛阈值 ε</translation>
    </message>
    <message>
        <source>A chain has converged when its starting state changes no probability by more than this.</source>
        <translation>初始状态对任何概率的影响都不超过此值时，即视为收敛。</translation>
    </message>
    <message>
        <source>Spectral (SCBP)</source>
        <translation>谱聚类（SCBP）</translation>
    </message>
    <message>
        <source>KNN from seeds</source>
        <translation>KNN（种子用户）</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>综合</translation>
    </message>
    <message>
        <source>One-step matrix</source>
        <translation>一步转移矩阵</translation>
    </message>
    <message>
        <source>Limit distribution</source>
        <translation>收敛后分布</translation>
    </message>
    <message>
        <source>n-step matrix</source>
        <translation>n 步转移矩阵</translation>
    </message>
    <message>
        <source>Spectral clustering, or the label of the nearest seed people.</source>
        <translation>谱聚类，或采用最近的种子用户的标签。</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>表达方式</translation>
    </message>
    <message>
        <source>The limit distribution with the transitions, or one of the three published representations.</source>
        <translation>收敛后分布与转移相结合，或论文中三种表达之一。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>How many clusters to find; automatic takes the number from the eigengap.</source>
        <translation>要找出多少个簇；“自动”按特征值间隙确定。</translation>
    </message>
    <message>
        <source>Least events</source>
        <translation>最少事件数</translation>
    </message>
    <message>
        <source>People with fewer interactions or visits are left out.</source>
        <translation>交互或到访次数少于此数的人不参与分析。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻数</translation>
    </message>
    <message>
        <source>How many of the most similar people each person is linked to.</source>
        <translation>每个人与多少个最相似的人相连。</translation>
    </message>
    <message>
        <source>Voting seeds</source>
        <translation>投票种子数</translation>
    </message>
    <message>
        <source>KNN: how many of the nearest seeds vote on a person&apos;s label.</source>
        <translation>KNN：由多少个最近的种子用户投票决定一个人的标签。</translation>
    </message>
    <message>
        <source>Resamples</source>
        <translation>重抽样次数</translation>
    </message>
    <message>
        <source>How often the streams are halved at random to see whether the clusters come back.</source>
        <translation>将行为流随机对半拆分多少次，以检验各簇能否重现。</translation>
    </message>
    <message>
        <source>mostly one place</source>
        <translation>以一个地点为主</translation>
    </message>
    <message>
        <source>mostly one partner</source>
        <translation>以一个对象为主</translation>
    </message>
    <message>
        <source>mostly two places</source>
        <translation>以两个地点为主</translation>
    </message>
    <message>
        <source>mostly two partners</source>
        <translation>以两个对象为主</translation>
    </message>
    <message>
        <source>a favourite among some %1 places</source>
        <translation>约 %1 个地点中偏爱一个</translation>
    </message>
    <message>
        <source>a favourite among some %1 partners</source>
        <translation>约 %1 个对象中偏爱一个</translation>
    </message>
    <message>
        <source>spread over some %1 places</source>
        <translation>分散于约 %1 个地点</translation>
    </message>
    <message>
        <source>spread over some %1 partners</source>
        <translation>分散于约 %1 个对象</translation>
    </message>
    <message>
        <source>often at %1; %2</source>
        <translation>常去%1；%2</translation>
    </message>
    <message>
        <source>only one place</source>
        <translation>只有一个地点</translation>
    </message>
    <message>
        <source>only one partner</source>
        <translation>只有一个对象</translation>
    </message>
    <message>
        <source>nearly always one place</source>
        <translation>几乎总是同一地点</translation>
    </message>
    <message>
        <source>nearly always one partner</source>
        <translation>几乎总是同一对象</translation>
    </message>
    <message>
        <source>%1, in long bursts</source>
        <translation>%1，长时间连续</translation>
    </message>
    <message>
        <source>%1, in short bursts</source>
        <translation>%1，短时间连续</translation>
    </message>
    <message>
        <source>%1, in turn</source>
        <translation>%1，轮流交替</translation>
    </message>
    <message>
        <source>%1, in no set order</source>
        <translation>%1，没有固定顺序</translation>
    </message>
    <message>
        <source>Fewer than two people have %1 interactions or visits; the most is %2. Ask for fewer events (--min-interactions).</source>
        <translation>交互或到访达到 %1 次的不足两人；最多的为 %2 次。请降低最少事件数 (--min-interactions)。</translation>
    </message>
    <message>
        <source>Shortlisting</source>
        <translation>正在初选</translation>
    </message>
    <message>
        <source>Training on halves</source>
        <translation>正在用两半数据训练</translation>
    </message>
    <message>
        <source>Comparing people</source>
        <translation>正在比较用户</translation>
    </message>
    <message>
        <source>Nobody in &quot;%1&quot; has enough records for this split. Choose another, or a second data set.</source>
        <translation>“%1”中没有人的记录足以这样划分。请换一种划分方式，或选择第二个数据集。</translation>
    </message>
    <message>
        <source>Gathering evidence</source>
        <translation>正在汇总证据</translation>
    </message>
    <message>
        <source>%1 of %2 people (%3) could be recognised in one half of their records from the other.</source>
        <translation>在 %2 人中，有 %1 人（%3）可凭一半记录在另一半中被识别出来。</translation>
    </message>
    <message>
        <source>With 10 km cells and times to 30 days: %1.</source>
        <translation>网格为 10 千米、时间粒度为 30 天时：%1 人。</translation>
    </message>
    <message>
        <source>Someone who knows more could recognise more.</source>
        <translation>掌握更多信息的人可能识别出更多。</translation>
    </message>
    <message>
        <source>No match: nobody in one data set resembles anybody in the other. They may cover different areas.</source>
        <translation>无匹配：两个数据集中没有彼此相似的人。它们可能覆盖不同的区域。</translation>
    </message>
    <message>
        <source>Of %2 people in one data set and %3 in the other, %1 were matched.</source>
        <translation>一个数据集有 %2 人，另一个有 %3 人，共匹配 %1 对。</translation>
    </message>
    <message>
        <source>Known pairs found: %1 of %2.</source>
        <translation>在 %2 个已知关系对中找到 %1 个。</translation>
    </message>
    <message>
        <source>Expect about %1 to be wrong, and more if the two record life differently.</source>
        <translation>预计其中约 %1 对有误；若两者的记录方式不同，错误会更多。</translation>
    </message>
    <message>
        <source>A match is a likeness of movement, not proof of identity.</source>
        <translation>匹配只说明轨迹相似，不能证明身份。</translation>
    </message>
    <message>
        <source>This method pairs off everyone it can, and its confidence is only a similarity.</source>
        <translation>此方法会尽量为每个人配对，其置信度只是相似度。</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>身份识别</translation>
    </message>
    <message>
        <source>Finds the same person in two data sets, or measures how many in one could be recognised.</source>
        <translation>在两个数据集中找出同一个人，或评估一个数据集中有多少人可被识别。</translation>
    </message>
    <message>
        <source>Other data</source>
        <translation>另一数据</translation>
    </message>
    <message>
        <source>The records to look for the same people in. Without them, the data is split in two.</source>
        <translation>在其中寻找同一批人的记录。不选则把数据划分为两半。</translation>
    </message>
    <message>
        <source>All pairs of ids known to be one person, to score the methods against.</source>
        <translation>已知属于同一人的全部编号对，用于评价各方法。</translation>
    </message>
    <message>
        <source>None of the pairs in &quot;%1&quot; has a person from each data set. Check that they use the same ids.</source>
        <translation>“%1”中没有一对是分别来自两个数据集的人。请检查它们是否使用相同的编号。</translation>
    </message>
    <message>
        <source>Sample sets</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>CDTraj2vec: trajectories cut at gaps in time (A), at jumps in space (B), or at both (C).</source>
        <translation>CDTraj2vec：按时间划分（A）、按距离划分（B）或同时按两者划分（C）的轨迹。</translation>
    </message>
    <message>
        <source>Time gap</source>
        <translation>时间阈值</translation>
    </message>
    <message>
        <source>CDTraj2vec: a longer gap between two records cuts the trajectory.</source>
        <translation>CDTraj2vec：两条记录的时间间隔超过此值时划分轨迹。</translation>
    </message>
    <message>
        <source>h</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>距离阈值</translation>
    </message>
    <message>
        <source>CDTraj2vec: a longer distance between two records cuts the trajectory.</source>
        <translation>CDTraj2vec：两条记录的距离超过此值时划分轨迹。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>向量维数</translation>
    </message>
    <message>
        <source>CDTraj2vec: the length of a person&apos;s vector for each sample set.</source>
        <translation>CDTraj2vec：每种训练样本下用户轨迹向量的维数。</translation>
    </message>
    <message>
        <source>Window size</source>
        <translation>窗口大小</translation>
    </message>
    <message>
        <source>CDTraj2vec: the predicted cell and those before it.</source>
        <translation>CDTraj2vec：被预测的小网格连同它之前的小网格的个数。</translation>
    </message>
    <message>
        <source>Negative samples</source>
        <translation>负样本数</translation>
    </message>
    <message>
        <source>CDTraj2vec: how many wrong cells each prediction is set against.</source>
        <translation>CDTraj2vec：每次预测与多少个错误的小网格作对比。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>训练轮数</translation>
    </message>
    <message>
        <source>CDTraj2vec: how often training reads the trajectories.</source>
        <translation>CDTraj2vec：训练时遍历轨迹的次数。</translation>
    </message>
    <message>
        <source>Self-trained</source>
        <translation>自训练</translation>
    </message>
    <message>
        <source>Random days</source>
        <translation>按天随机</translation>
    </message>
    <message>
        <source>Alternate records</source>
        <translation>记录交替</translation>
    </message>
    <message>
        <source>Earlier and later</source>
        <translation>前后两段</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>A model that trains itself on the data and can answer &quot;no match&quot;, or a published method.</source>
        <translation>在数据上自行训练且能回答“无匹配”的模型，或已发表的方法。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Without other data: how each person&apos;s records are dealt to two halves.</source>
        <translation>没有另一数据时：如何把每个人的记录分成两半。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The least confidence of a match. Automatic is 80% for the self-trained method, and none for the others.</source>
        <translation>匹配所需的最低置信度。自动：自训练方法为 80%，其他方法不设阈值。</translation>
    </message>
    <message>
        <source>Score all methods</source>
        <translation>评价所有方法</translation>
    </message>
    <message>
        <source>With known pairs or a split, also runs the other methods, which takes longer.</source>
        <translation>有已知关系对或进行划分时，同时运行其他方法，耗时更长。</translation>
    </message>
    <message>
        <source>Try coarser data</source>
        <translation>尝试粗化数据</translation>
    </message>
    <message>
        <source>With a split, links again under coarser cells and times, which takes longer.</source>
        <translation>进行划分时，在更粗的网格和时间粒度下重新识别，耗时更长。</translation>
    </message>
    <message>
        <source>How many of each person&apos;s likeliest counterparts are kept.</source>
        <translation>为每个人保留多少个最可能的对应者。</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>初选人数</translation>
    </message>
    <message>
        <source>With how many people of the other side each person is compared in full.</source>
        <translation>每个人与另一方的多少人进行完整比较。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>网格边长</translation>
    </message>
    <message>
        <source>The side of a grid cell in the published methods.</source>
        <translation>已发表方法中小网格的边长。</translation>
    </message>
    <message>
        <source>Distance unit</source>
        <translation>距离单位</translation>
    </message>
    <message>
        <source>k-BCT: a point this far from the other trajectory counts 1/e.</source>
        <translation>k-BCT：与另一条轨迹相距此距离的点计为 1/e。</translation>
    </message>
    <message>
        <source>Training trajectory vectors</source>
        <translation>正在训练轨迹向量</translation>
    </message>
    <message>
        <source>No record of &quot;%1&quot; has a position. Choose a list of places that gives them (--places).</source>
        <translation>“%1”的记录都没有位置。请选择提供位置的地点列表（--places）。</translation>
    </message>
    <message>
        <source>The eigenvectors did not converge. Try more neighbours or fewer clusters.</source>
        <translation>特征向量未收敛。请尝试增加近邻数或减少簇数。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Typical rank</source>
        <translation>典型度名次</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件数</translation>
    </message>
    <message>
        <source>Top share</source>
        <translation>首位占比</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Roster column</source>
        <translation>花名册列</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>Habit</source>
        <translation>行为模式</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入图</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>各簇模式</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Markov 链</translation>
    </message>
    <message>
        <source>Eigenvectors</source>
        <translation>特征向量</translation>
    </message>
    <message>
        <source>Eigenvalues</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>长期分布</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>转移矩阵</translation>
    </message>
    <message>
        <source>Chain of %1</source>
        <translation>%1 的 Markov 链</translation>
    </message>
    <message>
        <source>Circles show long-run shares, and wider arrows more steps. Rare steps are left out.</source>
        <translation>圆的大小表示长期占比，箭头越粗转移越多。少见的转移未画出。</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>簇 %1</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>不稳固</translation>
    </message>
    <message>
        <source>Most typical</source>
        <translation>最典型者</translation>
    </message>
    <message>
        <source>The habit of each cluster</source>
        <translation>各簇的行为模式</translation>
    </message>
    <message>
        <source>Bars: the long-run share of each state, most frequent first and the rest last. Grid: from the row&apos;s state to the column&apos;s.</source>
        <translation>柱形：各状态的长期占比，最频繁的在前，“其余”在最后。网格：从行状态转移到列状态。</translation>
    </message>
    <message>
        <source>People by habit</source>
        <translation>按行为模式排布的人</translation>
    </message>
    <message>
        <source>Each dot is a person, drawn near those with like habits. Wide gaps have no scale.</source>
        <translation>每个点是一个人，与行为模式相近者靠在一起。较大的间隔不表示具体距离。</translation>
    </message>
    <message>
        <source>People by eigenvector</source>
        <translation>按特征向量排布的人</translation>
    </message>
    <message>
        <source>The second eigenvector runs across and the third up. A clear cluster shrinks to a spot or a ray.</source>
        <translation>横向为第二特征向量，纵向为第三特征向量。清晰的簇会缩成一点或一条射线。</translation>
    </message>
    <message>
        <source>Eigenvalues of the similarity graph</source>
        <translation>相似度图的特征值</translation>
    </message>
    <message>
        <source>A jump after the first %1 speaks for that many clusters.</source>
        <translation>前 %1 个之后若有跃升，则支持分成这么多簇。</translation>
    </message>
    <message>
        <source>Smallest first</source>
        <translation>从小到大</translation>
    </message>
    <message>
        <source>Eigenvalue</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>Stability of the clusters</source>
        <translation>各簇的稳定性</translation>
    </message>
    <message>
        <source>Overlap in halves of the data; under 0.5 is weak.</source>
        <translation>对半拆分数据中的重合度；低于 0.5 为不稳固。</translation>
    </message>
    <message>
        <source>Representations and methods compared</source>
        <translation>各种表达与方法的对比</translation>
    </message>
    <message>
        <source>F, within clusters, should be small and D, between them, large. Each representation has its own scale.</source>
        <translation>F 值（类内）越小越好，D 值（类间）越大越好。各种表达的尺度不同。</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>平均距离</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Limit distribution of %1</source>
        <translation>%1 的收敛后分布</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>占比（%）</translation>
    </message>
    <message>
        <source>Click a person or a cluster, or lasso some people, to see their chain, name the cluster or label seeds.</source>
        <translation>点击一个人或一个簇，或圈选一些人，即可查看其 Markov 链、为簇命名或标注种子用户。</translation>
    </message>
    <message>
        <source>Nobody who is selected has enough events to be in this result.</source>
        <translation>所选的人事件数都不足，未包含在此结果中。</translation>
    </message>
    <message>
        <source>%1 events: %2.</source>
        <translation>%1 次事件：%2。</translation>
    </message>
    <message>
        <source>In cluster %1: %2</source>
        <translation>属于簇 %1：%2</translation>
    </message>
    <message>
        <source>Name this cluster</source>
        <translation>为此簇命名</translation>
    </message>
    <message>
        <source>Label as seeds for KNN</source>
        <translation>标注为 KNN 种子用户</translation>
    </message>
    <message>
        <source>Colour maps by cluster</source>
        <translation>地图按簇着色</translation>
    </message>
    <message>
        <source>Type a label and press Enter. An empty one takes their labels away.</source>
        <translation>输入标签后按回车键。留空则清除这些人的标签。</translation>
    </message>
    <message>
        <source>Saved in &quot;%1&quot;. Run the method KNN with it as the seeds.</source>
        <translation>已保存到“%1”。请以它为种子运行 KNN 方法。</translation>
    </message>
    <message>
        <source>%1 of %2 people, by cluster and from its most typical to its least.</source>
        <translation>%2 人中的 %1 人，按簇排列，簇内从最典型到最不典型。</translation>
    </message>
    <message>
        <source>Similarity of habits</source>
        <translation>行为模式相似度</translation>
    </message>
    <message>
        <source>Unlike to alike</source>
        <translation>从不相似到相似</translation>
    </message>
    <message>
        <source>Transitions of %1</source>
        <translation>%1 的转移矩阵</translation>
    </message>
    <message>
        <source>From state</source>
        <translation>起始状态</translation>
    </message>
    <message>
        <source>To state</source>
        <translation>目标状态</translation>
    </message>
    <message>
        <source>Clusters against &quot;%1&quot;</source>
        <translation>各簇与“%1”的对比</translation>
    </message>
    <message>
        <source>Precision %1, recall %2, adjusted Rand index %3 (0 by chance).</source>
        <translation>精确率 %1，召回率 %2，调整兰德指数 %3（随机时为 0）。</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>Places, most frequent first</source>
        <translation>地点（按频率从高到低）</translation>
    </message>
    <message>
        <source>Partners, most frequent first</source>
        <translation>交互对象（按频率从高到低）</translation>
    </message>
    <message>
        <source>State %1: %2 in the long run</source>
        <translation>状态 %1：长期占比 %2</translation>
    </message>
    <message>
        <source>Chance of the step, 0 to 100%</source>
        <translation>转移概率，0 至 100%</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds something other than seed labels. Rename it first.</source>
        <translation>“%1”中存放的不是种子标签。请先将其重命名。</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>原始精度</translation>
    </message>
    <message>
        <source>Exact times</source>
        <translation>精确时间</translation>
    </message>
    <message>
        <source>Times to the day</source>
        <translation>时间精确到天</translation>
    </message>
    <message>
        <source>Times to %1 days</source>
        <translation>时间精确到 %1 天</translation>
    </message>
    <message>
        <source>Known pair</source>
        <translation>已知关系对</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Not a known pair</source>
        <translation>非已知关系对</translation>
    </message>
    <message>
        <source>Below the threshold</source>
        <translation>低于阈值</translation>
    </message>
    <message>
        <source>Pairs by confidence</source>
        <translation>按置信度统计的配对</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对数</translation>
    </message>
    <message>
        <source>The methods against the known pairs</source>
        <translation>各方法在已知关系对上的表现</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F 值</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>前 %1 名</translation>
    </message>
    <message>
        <source>Matches against the known pairs</source>
        <translation>匹配与已知关系对的比较</translation>
    </message>
    <message>
        <source>People who could be recognised</source>
        <translation>可被识别的人</translation>
    </message>
    <message>
        <source>Recognised</source>
        <translation>被识别</translation>
    </message>
    <message>
        <source>Shared places: %1.</source>
        <translation>共同地点：%1 个。</translation>
    </message>
    <message>
        <source>Same place and time: %1.</source>
        <translation>同时同地：%1 次。</translation>
    </message>
    <message>
        <source>Against it, impossible travel: %1.</source>
        <translation>反证：不可能的行程 %1 次。</translation>
    </message>
    <message>
        <source>A known pair.</source>
        <translation>这是已知关系对。</translation>
    </message>
    <message>
        <source>Not a known pair.</source>
        <translation>这不是已知关系对。</translation>
    </message>
    <message>
        <source>Click a match to see its evidence and the runners-up.</source>
        <translation>点击一个匹配，查看其证据和其他候选。</translation>
    </message>
    <message>
        <source>The selected person has no candidate in this result.</source>
        <translation>所选的人在此结果中没有候选。</translation>
    </message>
    <message>
        <source>%1 could be:</source>
        <translation>%1 可能是：</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Review a match</source>
        <translation>审核匹配</translation>
    </message>
    <message>
        <source>Records: %1. Days: %2.</source>
        <translation>记录：%1 条。天数：%2。</translation>
    </message>
    <message>
        <source>People near their candidates</source>
        <translation>用户及其候选的分布</translation>
    </message>
    <message>
        <source>Nearness stands for likeness; the axes mean nothing.</source>
        <translation>距离越近越相似；坐标轴没有含义。</translation>
    </message>
    <message>
        <source>Days in %1: %2</source>
        <translation>在 %1 中的天数：%2</translation>
    </message>
    <message>
        <source>Two trajectories and the places they share</source>
        <translation>两条轨迹及其共同地点</translation>
    </message>
    <message>
        <source>Shared place</source>
        <translation>共同地点</translation>
    </message>
    <message>
        <source>People in %1: %2</source>
        <translation>在 %1 中的人数：%2</translation>
    </message>
    <message>
        <source>Where the two sides overlap</source>
        <translation>两方重叠的位置</translation>
    </message>
    <message>
        <source>Only in %1</source>
        <translation>仅在 %1 中</translation>
    </message>
    <message>
        <source>In both</source>
        <translation>两方都有</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>First half</source>
        <translation>第一半</translation>
    </message>
    <message>
        <source>Second half</source>
        <translation>第二半</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Counterpart</source>
        <translation>对应者</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Shared places</source>
        <translation>共同地点</translation>
    </message>
    <message>
        <source>Coincidences</source>
        <translation>同时同地</translation>
    </message>
    <message>
        <source>Impossible travel</source>
        <translation>不可能的行程</translation>
    </message>
    <message>
        <source>Places alike</source>
        <translation>地点相似度</translation>
    </message>
    <message>
        <source>Hours alike</source>
        <translation>时段相似度</translation>
    </message>
    <message>
        <source>Order alike</source>
        <translation>顺序相似度</translation>
    </message>
    <message>
        <source>Risk table</source>
        <translation>风险表</translation>
    </message>
    <message>
        <source>Share recognised</source>
        <translation>被识别比例</translation>
    </message>
    <message>
        <source>Share ranked first</source>
        <translation>排名第一比例</translation>
    </message>
    <message>
        <source>Same place and time</source>
        <translation>同时同地</translation>
    </message>
    <message>
        <source>When the two were recorded</source>
        <translation>两者被记录的时间</translation>
    </message>
    <message>
        <source>--%1 can have at most %2 characters.</source>
        <translation>--%1 最多 %2 个字符。</translation>
    </message>
    <message>
        <source>The WiFi log.</source>
        <translation>WiFi 日志。</translation>
    </message>
    <message>
        <source>Only check the data, and change nothing.</source>
        <translation>只检查数据，不做任何更改。</translation>
    </message>
    <message>
        <source>Check a WiFi log, and review the campus: routes, ties and a report.</source>
        <translation>检查 WiFi 日志并进行校园分析：路线、社会关系和报告。</translation>
    </message>
    <message>
        <source>Add a view to the report, take one out, or list them.</source>
        <translation>向报告添加视图、移除视图或列出视图。</translation>
    </message>
    <message>
        <source>Write the report, or a one-student sheet, as a PDF.</source>
        <translation>将报告或学生个人单页写为 PDF。</translation>
    </message>
    <message>
        <source>Record decisions on matches or the check-in list, and list them.</source>
        <translation>记录对匹配或关心名单的处理决定，并列出它们。</translation>
    </message>
    <message>
        <source>Show or set holidays, sensitive places, the smallest group and retention.</source>
        <translation>显示或设置假日、敏感地点、最小群体人数和保留期。</translation>
    </message>
    <message>
        <source>Set, change or remove the passphrase.</source>
        <translation>设置、更改或移除口令。</translation>
    </message>
    <message>
        <source>New passphrase</source>
        <translation>新口令</translation>
    </message>
    <message>
        <source>Give the new passphrase at a terminal or in WAYGLASS_NEW_PASSPHRASE, or use --remove.</source>
        <translation>请在终端或 WAYGLASS_NEW_PASSPHRASE 中提供新口令，或使用 --remove。</translation>
    </message>
    <message>
        <source>The new passphrase is asked for, or read from WAYGLASS_NEW_PASSPHRASE. If it is lost, so is the project.</source>
        <translation>新口令通过询问获得，或从 WAYGLASS_NEW_PASSPHRASE 读取。口令丢失后项目将无法打开。</translation>
    </message>
    <message>
        <source>Leave the project without a passphrase.</source>
        <translation>使项目不再有口令。</translation>
    </message>
    <message>
        <source>Start a section with this heading.</source>
        <translation>以此标题开始新的一节。</translation>
    </message>
    <message>
        <source>The figure&apos;s caption.</source>
        <translation>图的说明文字。</translation>
    </message>
    <message>
        <source>Add the figure&apos;s numbers as a table.</source>
        <translation>将图中的数字附为表格。</translation>
    </message>
    <message>
        <source>The new pin&apos;s position, from 1; by default the last.</source>
        <translation>新图的位置，从 1 开始；默认放在最后。</translation>
    </message>
    <message>
        <source>Take out the pin at this position.</source>
        <translation>移除此位置的图。</translation>
    </message>
    <message>
        <source>The campus template needs the social ties of a WiFi log. Run the campus review first.</source>
        <translation>校园模板需要 WiFi 日志的社会关系结果。请先运行校园分析。</translation>
    </message>
    <message>
        <source>A one-student sheet needs a result of social ties (--ties).</source>
        <translation>学生个人单页需要社会关系的结果（--ties）。</translation>
    </message>
    <message>
        <source>pins, campus, or all for every result. By default the pins, or without any, all.</source>
        <translation>pins、campus，或 all 表示全部结果。默认为已固定的图，没有时为 all。</translation>
    </message>
    <message>
        <source>In place of the report&apos;s own title.</source>
        <translation>代替报告自身的标题。</translation>
    </message>
    <message>
        <source>a4 or letter.</source>
        <translation>a4 或 letter。</translation>
    </message>
    <message>
        <source>Write this person&apos;s one-student sheet instead.</source>
        <translation>改为写出此人的学生个人单页。</translation>
    </message>
    <message>
        <source>The result that the sheet is from; by default the newest.</source>
        <translation>单页所依据的结果；默认为最新的结果。</translation>
    </message>
    <message>
        <source>A report always has pseudonyms. Only a one-student sheet can show a real id.</source>
        <translation>报告始终使用化名。只有学生个人单页可以显示真实编号。</translation>
    </message>
    <message>
        <source>A person on the check-in list.</source>
        <translation>关心名单上的一个人。</translation>
    </message>
    <message>
        <source>What to record: of a match, %1; of a person, %2.</source>
        <translation>要记录的决定：对匹配为 %1；对个人为 %2。</translation>
    </message>
    <message>
        <source>A note on the person. Notes may name anybody, so only --reveal lists them.</source>
        <translation>关于此人的备注。备注可能提及任何人，因此仅在使用 --reveal 时列出。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a result of linkage or social ties.</source>
        <translation>“%1”不是用户关联或社会关系的结果。</translation>
    </message>
    <message>
        <source>No data set has a place, building or category called &quot;%1&quot;.</source>
        <translation>没有任何数据集含有名为“%1”的地点、建筑或类别。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not marked as sensitive.</source>
        <translation>“%1”未被标记为敏感地点。</translation>
    </message>
    <message>
        <source>All days that routes and ties leave out, as in 2024-09-17,2024-10-01..2024-10-07.</source>
        <translation>路线和社会关系分析所排除的全部日期，如 2024-09-17,2024-10-01..2024-10-07。</translation>
    </message>
    <message>
        <source>Keep a building, place, category or LAT,LON out of every view and analysis. Repeat it for more.</source>
        <translation>使某个建筑、地点、类别或“纬度,经度”不进入任何视图和分析。可重复使用。</translation>
    </message>
    <message>
        <source>Bring a sensitive place&apos;s records back.</source>
        <translation>恢复敏感地点的记录。</translation>
    </message>
    <message>
        <source>Exported aggregates of WiFi data withhold groups of fewer people.</source>
        <translation>导出的 WiFi 汇总数据不显示少于此人数的群体。</translation>
    </message>
    <message>
        <source>Campus review</source>
        <translation>校园分析</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Privacy…</source>
        <translation>隐私…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Help on this page</source>
        <translation>本页帮助</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Erasure</source>
        <translation>抹除</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>最新的在前</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>隐私</translation>
    </message>
    <message>
        <source>Access log</source>
        <translation>访问日志</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Run again: %1.</source>
        <translation>已重新运行：%1。</translation>
    </message>
    <message>
        <source>Results removed: %1.</source>
        <translation>已移除的结果：%1。</translation>
    </message>
    <message>
        <source>people</source>
        <translation>人</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>Smallest group</source>
        <translation>最小群体</translation>
    </message>
    <message>
        <source>Keep records</source>
        <translation>记录保留期</translation>
    </message>
    <message>
        <source>Sensitive places</source>
        <translation>敏感地点</translation>
    </message>
    <message>
        <source>Records there enter no view and no analysis, and come back if the tick is removed.</source>
        <translation>这些地点的记录不进入任何视图和分析；取消勾选后即可恢复。</translation>
    </message>
    <message>
        <source>Applying the rules</source>
        <translation>正在应用规则</translation>
    </message>
    <message>
        <source>The rules now hold.</source>
        <translation>规则已生效。</translation>
    </message>
    <message>
        <source>The project no longer has a passphrase.</source>
        <translation>项目已不再有口令。</translation>
    </message>
    <message>
        <source>The project is encrypted under the new passphrase.</source>
        <translation>项目已用新口令加密。</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>更改口令</translation>
    </message>
    <message>
        <source>Set the passphrase</source>
        <translation>设置口令</translation>
    </message>
    <message>
        <source>Remove the passphrase</source>
        <translation>移除口令</translation>
    </message>
    <message>
        <source>Whoever gets hold of the file will be able to read every record and id.</source>
        <translation>任何拿到该文件的人都将能读取全部记录和编号。</translation>
    </message>
    <message>
        <source>This project is encrypted</source>
        <translation>此项目已加密</translation>
    </message>
    <message>
        <source>This project has no passphrase</source>
        <translation>此项目没有口令</translation>
    </message>
    <message>
        <source>A passphrase encrypts the whole file, and cannot be recovered if it is lost. Earlier copies and backups stay as they are.</source>
        <translation>口令会加密整个文件，丢失后无法找回。此前的副本和备份保持不变。</translation>
    </message>
    <message>
        <source>Run the results that included them again</source>
        <translation>重新运行包含此人的结果</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>抹除…</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>抹除</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>正在抹除</translation>
    </message>
    <message>
        <source>Rows erased: %1.</source>
        <translation>已抹除的行：%1。</translation>
    </message>
    <message>
        <source>Erase a person</source>
        <translation>抹除一个人</translation>
    </message>
    <message>
        <source>Their records and devices leave the file without a trace, and stay out of later imports. Files that were exported earlier are not affected.</source>
        <translation>此人的记录和设备将从文件中彻底清除，以后导入时也会被排除。此前已导出的文件不受影响。</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>已缺失：%1</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Add its numbers as a table</source>
        <translation>将其数字附为表格</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Take out of the report</source>
        <translation>从报告中移除</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>节标题</translation>
    </message>
    <message>
        <source>Heading, to start a section here</source>
        <translation>节标题，从此处开始新的一节</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Move a figure</source>
        <translation>移动图</translation>
    </message>
    <message>
        <source>Write in the report</source>
        <translation>编辑报告文字</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>导出 PDF…</translation>
    </message>
    <message>
        <source>Earlier pages</source>
        <translation>前面的页</translation>
    </message>
    <message>
        <source>Later pages</source>
        <translation>后面的页</translation>
    </message>
    <message>
        <source>Use a template</source>
        <translation>使用模板</translation>
    </message>
    <message>
        <source>Campus overview</source>
        <translation>校园概览</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>The report is empty. Choose a template, or press the pin above any map or chart.</source>
        <translation>报告是空的。请选择模板，或点击任一地图或图表上方的图钉。</translation>
    </message>
    <message>
        <source>Press the pin above any map or chart to add it. The contents, methods and limits are written for you.</source>
        <translation>点击任一地图或图表上方的图钉即可添加。目录、方法和局限会自动生成。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Campus use</source>
        <translation>校园使用</translation>
    </message>
    <message>
        <source>Main routes</source>
        <translation>主要路线</translation>
    </message>
    <message>
        <source>Social connection</source>
        <translation>社会联系</translation>
    </message>
    <message>
        <source>Whole campus</source>
        <translation>全校</translation>
    </message>
    <message>
        <source>Change by week</source>
        <translation>每周变化</translation>
    </message>
    <message>
        <source>Run the review again from step 3.</source>
        <translation>请从第 3 步重新运行分析。</translation>
    </message>
    <message>
        <source>Add a newer export…</source>
        <translation>添加更新的导出文件…</translation>
    </message>
    <message>
        <source>Place them on the map…</source>
        <translation>在地图上标注…</translation>
    </message>
    <message>
        <source>Choose your files. They stay on this computer, and people appear under pseudonyms.</source>
        <translation>请选择文件。文件只留在本机，人员均以化名显示。</translation>
    </message>
    <message>
        <source>The export from the network&apos;s controller: who connected to which access point, and when. Four weeks or more are best.</source>
        <translation>网络控制器导出的文件：谁在何时连接了哪个接入点。最好有四周或更长。</translation>
    </message>
    <message>
        <source>Access points</source>
        <translation>接入点</translation>
    </message>
    <message>
        <source>Each access point&apos;s building and position, for the map and the routes. If you have no such list, place them yourself.</source>
        <translation>每个接入点所在的建筑和位置，用于地图和路线。没有这份清单时可自行标注。</translation>
    </message>
    <message>
        <source>Each student&apos;s id, as in the log, with their class or dormitory. It is needed only to compare those.</source>
        <translation>每名学生的编号（与日志一致）及其班级或宿舍。仅在比较班级或宿舍时需要。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a file: %1</source>
        <translation>选择文件：%1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Place access points</source>
        <translation>标注接入点</translation>
    </message>
    <message>
        <source>Add a map or plan…</source>
        <translation>添加地图或平面图…</translation>
    </message>
    <message>
        <source>Search for one building&apos;s access points, or select them in the list. Name the building, and click where it stands.</source>
        <translation>搜索同一建筑的接入点，或在列表中选中它们。填写建筑名称，再点击它所在的位置。</translation>
    </message>
    <message>
        <source>Place at the middle of the map</source>
        <translation>标注在地图中心</translation>
    </message>
    <message>
        <source>Without a position: %1 of %2.</source>
        <translation>没有位置：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>Select access points in the list first.</source>
        <translation>请先在列表中选择接入点。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Holidays and places</source>
        <translation>假日和地点</translation>
    </message>
    <message>
        <source>Data check</source>
        <translation>数据检查</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Mark the quiet days</source>
        <translation>标记冷清的日子</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>假日</translation>
    </message>
    <message>
        <source>Click the days without classes, so that they are not taken for a change in habits. Under each date is how busy the network was, against a usual day.</source>
        <translation>点击没有课的日子，以免被误认为习惯发生了变化。日期下方是当天网络繁忙程度与平常日子之比。</translation>
    </message>
    <message>
        <source>Tick places such as a clinic, a counselling centre or a place of worship. Visits to them then enter no view and no analysis.</source>
        <translation>勾选校医院、心理咨询中心、宗教场所等地点。对这些地点的到访将不进入任何视图和分析。</translation>
    </message>
    <message>
        <source>Is the data fit for a review?</source>
        <translation>数据是否适合分析？</translation>
    </message>
    <message>
        <source>You can go on in any case. The report repeats whatever is in doubt.</source>
        <translation>无论结果如何都可以继续。报告会写明所有存疑之处。</translation>
    </message>
    <message>
        <source>These people were seen with few companions, or with fewer than before. The list shows company, not feelings: it suggests whom a counsellor might ask how they are. Click a person for the evidence.</source>
        <translation>这些人被观测到的同伴很少，或比以前少。名单反映的是结伴情况而非感受：它只提示辅导员可以关心哪些人。点击某人可查看依据。</translation>
    </message>
    <message>
        <source>Click a person to record what was done.</source>
        <translation>点击某人以记录处理情况。</translation>
    </message>
    <message>
        <source>Run the review</source>
        <translation>运行分析</translation>
    </message>
    <message>
        <source>Go to the report</source>
        <translation>前往报告</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Four weeks of an invented campus, with a result on every page.</source>
        <translation>一所虚构校园四周的数据，每个页面都有结果可看。</translation>
    </message>
    <message>
        <source>Review a campus…</source>
        <translation>分析校园…</translation>
    </message>
    <message>
        <source>From a WiFi log to an overview and a report, step by step. No statistics needed.</source>
        <translation>从 WiFi 日志到概览和报告，逐步完成，无需统计知识。</translation>
    </message>
    <message>
        <source>Each person&apos;s order of partners or places is described as a Markov chain, and people with alike chains are clustered.</source>
        <translation>将每个人的交互对象或地点顺序描述为马尔可夫链，再对链相似的人进行聚类。</translation>
    </message>
    <message>
        <source>Clusters describe habits in the data, not kinds of people. A weak cluster may not come back on other records.</source>
        <translation>簇描述的是数据中的习惯，而不是人的类型。不稳定的簇在其他记录上未必重现。</translation>
    </message>
    <message>
        <source>Each person is compared with the most alike people of the other data set, by their places and times, and people are then matched one to one.</source>
        <translation>按地点和时间将每个人与另一数据集中最相似的人比较，再进行一对一匹配。</translation>
    </message>
    <message>
        <source>A match is a statistical guess, and no proof that two records are one person&apos;s. Housemates and close companions can be taken for each other.</source>
        <translation>匹配是统计推测，不能证明两份记录属于同一人。同住者和密切的同伴可能被混淆。</translation>
    </message>
    <message>
        <source>Each prediction uses only what was known at the end of the visit before it.</source>
        <translation>每次预测只使用上一次到访结束时已知的信息。</translation>
    </message>
    <message>
        <source>Scores hold for these people&apos;s later visits. A place that nobody has visited before cannot be predicted.</source>
        <translation>得分适用于这些人后期的到访。从未有人到访过的地点无法预测。</translation>
    </message>
    <message>
        <source>Each person&apos;s movement is cut into trips between stays. Trips that are alike in course and time of day are clustered, and each cluster is drawn as one route.</source>
        <translation>将每个人的移动切分为停留之间的行程。对走向和时刻相似的行程进行聚类，每个簇画为一条路线。</translation>
    </message>
    <message>
        <source>A route joins the places where people were seen. It need not be the way they walked, and says nothing of why they went.</source>
        <translation>路线连接的是人们被观测到的地点，未必是实际行走的道路，也不说明出行的原因。</translation>
    </message>
    <message>
        <source>A stay is a spell within a small radius or in one building. Nearby stays are gathered into places.</source>
        <translation>停留是在小范围内或同一建筑中度过的一段时间。邻近的停留被合并为地点。</translation>
    </message>
    <message>
        <source>A gap in recording is unknown time. A place&apos;s category may be a guess from the map or from its hours.</source>
        <translation>记录中的空白是未知时间。地点的类别可能是根据地图或到访时段推测的。</translation>
    </message>
    <message>
        <source>Two people count as companions if they are together on several days, more often than chance would explain; lectures and dormitories count for little. A person&apos;s outings with companions are compared with what is typical for the time they were observed.</source>
        <translation>若两人在多天中同行，且次数超出偶然所能解释的范围，即视为同伴；上课和宿舍所占权重很小。再将一个人的结伴外出次数与相同观测时长下的典型水平比较。</translation>
    </message>
    <message>
        <source>Location shows company, not feelings. A person with few observed companions may have friends elsewhere, or friends whose phones are not on the network. The check-in list is for a person to review, and is no ground for any measure.</source>
        <translation>位置反映的是结伴情况而非感受。观测到的同伴很少的人可能在别处有朋友，或其朋友的手机没有连接网络。关心名单仅供人工复核，不能作为采取任何措施的依据。</translation>
    </message>
    <message>
        <source>Records at sensitive places are exported only with real identities shown (--reveal).</source>
        <translation>敏感地点的记录只有在显示真实身份时才能导出（--reveal）。</translation>
    </message>
    <message>
        <source>%1 has been moved, or replaced by another program. Open it again.</source>
        <translation>%1 已被移动，或已被其他程序替换。请重新打开。</translation>
    </message>
    <message>
        <source>Cannot read or write %1. Its disk may be full or faulty. The project is unchanged.</source>
        <translation>无法读写 %1。其所在磁盘可能已满或有故障。项目未被更改。</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Use a backup, or copy it again.</source>
        <translation>%1 已损坏或不完整。请使用备份，或重新复制。</translation>
    </message>
    <message>
        <source>This can no longer be undone, because records have been erased or set aside since.</source>
        <translation>此操作已无法撤销，因为此后有记录被抹除或搁置。</translation>
    </message>
    <message>
        <source>When the busiest buildings are in use, on an average day.</source>
        <translation>最繁忙的建筑在平均一天中的使用时段。</translation>
    </message>
    <message>
        <source>The same for more buildings: the darker, the more people.</source>
        <translation>更多建筑的同类情况：颜色越深，人数越多。</translation>
    </message>
    <message>
        <source>The routes that most people share.</source>
        <translation>共用人数最多的路线。</translation>
    </message>
    <message>
        <source>How many people were seen with regular companions.</source>
        <translation>被观测到有固定同伴的人数。</translation>
    </message>
    <message>
        <source>In a small group, one or two people make a large difference.</source>
        <translation>在小群体中，一两个人就会造成很大差异。</translation>
    </message>
    <message>
        <source>A dip for the whole campus usually means a holiday or examinations.</source>
        <translation>全校整体下降通常意味着假期或考试。</translation>
    </message>
    <message>
        <source>A note can have at most %1 characters.</source>
        <translation>备注最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Days with records, holidays aside: %1.</source>
        <translation>有记录的天数（不含假日）：%1。</translation>
    </message>
    <message>
        <source>That is too short to tell friends from chance with any confidence. Add a longer export if you can.</source>
        <translation>时间太短，难以可靠地区分朋友与偶遇。如有可能，请添加更长时间的导出文件。</translation>
    </message>
    <message>
        <source>That is enough to find companions. Slow changes show better after six weeks.</source>
        <translation>这足以发现同伴。缓慢的变化在六周以上的数据中更明显。</translation>
    </message>
    <message>
        <source>That is enough to find companions and to see change.</source>
        <translation>这足以发现同伴并看出变化。</translation>
    </message>
    <message>
        <source>No day is unusually quiet, apart from any holidays.</source>
        <translation>除假日外，没有异常冷清的日子。</translation>
    </message>
    <message>
        <source>These days are unusually quiet: %1. If they were holidays or the network was down, mark them as holidays.</source>
        <translation>这些日子异常冷清：%1。如果是假日或网络故障，请将其标记为假日。</translation>
    </message>
    <message>
        <source>Nights are quiet, as they should be if the times are in %1.</source>
        <translation>夜间很安静，与时间采用 %1 时区相符。</translation>
    </message>
    <message>
        <source>The log is busier between 02:00 and 05:00 than on average, so %1 may be the wrong time zone. If it is, import the log again in the right one.</source>
        <translation>日志在 02:00 至 05:00 比平均水平更繁忙，因此 %1 可能不是正确的时区。若确实如此，请用正确的时区重新导入。</translation>
    </message>
    <message>
        <source>Every row could be read and has a user.</source>
        <translation>每一行都能读取且都有用户。</translation>
    </message>
    <message>
        <source>Rows left out: %1 that could not be read, and %2 without a user.</source>
        <translation>被排除的行：%1 行无法读取，%2 行没有用户。</translation>
    </message>
    <message>
        <source>That is too few to matter.</source>
        <translation>数量很少，不影响结果。</translation>
    </message>
    <message>
        <source>That is enough to hide some company. The Data page lists the unread rows.</source>
        <translation>这足以掩盖部分结伴情况。“数据”页列出了未能读取的行。</translation>
    </message>
    <message>
        <source>All %1 access points in the log have a position.</source>
        <translation>日志中的 %1 个接入点都有位置。</translation>
    </message>
    <message>
        <source>No access point has a position, so there will be no map and no routes. Choose a list of access points, or place them on the map.</source>
        <translation>没有任何接入点有位置，因此不会有地图和路线。请选择接入点清单，或在地图上标注。</translation>
    </message>
    <message>
        <source>%1 of %2 access points have no position, so %3 of the records are on no map or route. They still count for company.</source>
        <translation>%2 个接入点中有 %1 个没有位置，因此 %3 的记录不会出现在地图或路线中，但仍用于结伴分析。</translation>
    </message>
    <message>
        <source>There is no roster, so classes and dormitories cannot be compared.</source>
        <translation>没有花名册，因此无法比较班级和宿舍。</translation>
    </message>
    <message>
        <source>%1 of the %2 people on the roster are in the log.</source>
        <translation>花名册上的 %2 人中有 %1 人出现在日志中。</translation>
    </message>
    <message>
        <source>Users who are not on the roster, such as staff and guests: %1. They are analysed too.</source>
        <translation>不在花名册上的用户（如教职工和访客）：%1。他们同样会被分析。</translation>
    </message>
    <message>
        <source>Everybody was online on at least a quarter of the days.</source>
        <translation>每个人至少在四分之一的日子里上过网。</translation>
    </message>
    <message>
        <source>%1 of %2 people were online on less than a quarter of the days. Being rarely online puts nobody on the check-in list.</source>
        <translation>%2 人中有 %1 人上网的天数不足四分之一。很少上网不会使任何人被列入关心名单。</translation>
    </message>
    <message>
        <source>Rows at sensitive places, which enter no view or analysis: %1.</source>
        <translation>位于敏感地点、不进入任何视图和分析的行：%1。</translation>
    </message>
    <message>
        <source>Rows dropped as older than the retention period: %1.</source>
        <translation>因超过保留期而删除的行：%1。</translation>
    </message>
    <message>
        <source>Figure %1.</source>
        <translation>图 %1</translation>
    </message>
    <message>
        <source>Search, or type a position as LAT, LON</source>
        <translation>搜索，或按“纬度, 经度”输入位置</translation>
    </message>
    <message>
        <source>Search for the other %1.</source>
        <translation>其余 %1 个请搜索。</translation>
    </message>
    <message>
        <source>Holidays left out: %1</source>
        <translation>已排除的假日：%1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>A WiFi log shows devices, not people. Whoever leaves their phone behind or uses mobile data is not seen. Routes, places and cohorts of fewer than %1 people are withheld.</source>
        <translation>WiFi 日志记录的是设备而不是人。没带手机或使用移动数据的人不会被观测到。少于 %1 人的路线、地点和群体不予显示。</translation>
    </message>
    <message>
        <source>The figures describe the people and the period in the data. They show no cause, and need not hold for others.</source>
        <translation>这些数字描述的是数据中的人员和时段，不说明因果，也未必适用于其他人。</translation>
    </message>
    <message>
        <source>Limits of the evidence</source>
        <translation>证据的局限</translation>
    </message>
    <message>
        <source>Methods and parameters</source>
        <translation>方法和参数</translation>
    </message>
    <message>
        <source>Computed with Wayglass %1.</source>
        <translation>使用 Wayglass %1 计算。</translation>
    </message>
    <message>
        <source>Made on %1</source>
        <translation>生成于 %1</translation>
    </message>
    <message>
        <source>Records of %1</source>
        <translation>记录时段：%1</translation>
    </message>
    <message>
        <source>Pin %1 is left out. %2</source>
        <translation>已略去第 %1 张图。%2</translation>
    </message>
    <message>
        <source>This report shows individuals under pseudonyms, which does not make them anonymous.</source>
        <translation>本报告以化名显示个人，但化名并不等于匿名。</translation>
    </message>
    <message>
        <source>This report names nobody.</source>
        <translation>本报告不提及任何个人。</translation>
    </message>
    <message>
        <source>It shows where and when people were observed, which is not all that they did, and says nothing of how they feel.</source>
        <translation>它显示的是人们何时何地被观测到，这并非他们的全部活动，也不说明他们的感受。</translation>
    </message>
    <message>
        <source>Confidential. This sheet is about one person, and its export is recorded in the project&apos;s access log.</source>
        <translation>保密。本页涉及一名个人，其导出已记入项目的访问日志。</translation>
    </message>
    <message>
        <source>Outings</source>
        <translation>外出次数</translation>
    </message>
    <message>
        <source>A week with few hours online has few outings, so compare the two bars.</source>
        <translation>上网时间少的一周外出次数也少，因此请比较两根柱子。</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>Observed company by %1</source>
        <translation>按%1统计的结伴情况</translation>
    </message>
    <message>
        <source>Those with the largest share to check in with come first.</source>
        <translation>需要关心的人所占比例最大的排在前面。</translation>
    </message>
    <message>
        <source>Per cent of people</source>
        <translation>人数百分比</translation>
    </message>
    <message>
        <source>Company by week</source>
        <translation>每周结伴情况</translation>
    </message>
    <message>
        <source>Outings with a regular companion, for every 100 hours in which people were observed.</source>
        <translation>每 100 个被观测小时中与固定同伴外出的次数。</translation>
    </message>
    <message>
        <source>Week from</source>
        <translation>周起始日</translation>
    </message>
    <message>
        <source>Outings per 100 hours</source>
        <translation>每 100 小时外出次数</translation>
    </message>
    <message>
        <source>People observed</source>
        <translation>被观测人数</translation>
    </message>
    <message>
        <source>Seen with a companion</source>
        <translation>有同伴的人数</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Contacted</source>
        <translation>已联系</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>跟进情况</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>One-student sheet…</source>
        <translation>学生个人单页…</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <comment>an entry of the check-in list</comment>
        <translation>排除</translation>
    </message>
    <message>
        <source>Follow up</source>
        <translation>跟进</translation>
    </message>
    <message>
        <source>Cohorts</source>
        <translation>群体</translation>
    </message>
    <message>
        <source>Pin to the report</source>
        <translation>固定到报告</translation>
    </message>
    <message>
        <source>Pinned. Order it and write its caption on the Report page.</source>
        <translation>已固定。可在“报告”页调整顺序并撰写图注。</translation>
    </message>
    <message>
        <source>Label a stretch of a recording, and list your labels.</source>
        <translation>标注一段记录，并列出你的标注。</translation>
    </message>
    <message>
        <source>Whose recording to label, by id or pseudonym.</source>
        <translation>要标注谁的记录（编号或化名）。</translation>
    </message>
    <message>
        <source>The start of the stretch, as in 2024-09-02T08:00:15.</source>
        <translation>片段的起点，如 2024-09-02T08:00:15。</translation>
    </message>
    <message>
        <source>Its end.</source>
        <translation>片段的终点。</translation>
    </message>
    <message>
        <source>What the person did. An empty name leaves the stretch without a label.</source>
        <translation>此人当时的行为。名称为空则该片段不带标签。</translation>
    </message>
    <message>
        <source>Return the stretch to the labels it was imported with.</source>
        <translation>将该片段恢复为导入时的标签。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a data set of phone sensors.</source>
        <translation>“%1”不是手机传感器数据集。</translation>
    </message>
    <message>
        <source>Give either --activity or --restore.</source>
        <translation>请在 --activity 与 --restore 中指定一个。</translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation>正在滤波</translation>
    </message>
    <message>
        <source>Describing windows</source>
        <translation>正在提取窗口特征</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no recording that lasts for a window of %2 s without a pause.</source>
        <translation>“%1”中没有连续达到一个窗口（%2 秒）的记录。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has recordings without a gyroscope, which the model needs.</source>
        <translation>“%1”中有记录缺少陀螺仪数据，而该模型需要它。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has acceleration without gravity, which the model needs.</source>
        <translation>“%1”的加速度不含重力，而该模型需要它。</translation>
    </message>
    <message>
        <source>Train a new model with these recordings under Apply to (--apply), and it will do without.</source>
        <translation>请将这些记录选为“应用于” (--apply) 并重新训练，新模型将不依赖所缺的数据。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no model. Choose the run that trained one.</source>
        <translation>“%1”不含模型。请选择训练出模型的那次运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs labels of at least two activities to learn from. To label it yourself, run it without other recordings (--apply).</source>
        <translation>“%1”至少需要两种行为的标签才能学习。若要自行标注，请不选其他记录 (--apply) 再运行。</translation>
    </message>
    <message>
        <source>Holding people out</source>
        <translation>正在按人留出测试</translation>
    </message>
    <message>
        <source>Learns to tell what people do with a phone from its accelerometer and gyroscope.</source>
        <translation>根据加速度计和陀螺仪数据，学习识别用户使用手机的行为。</translation>
    </message>
    <message>
        <source>Recordings to learn from, or with a model, recordings to label.</source>
        <translation>用于学习的记录；若已选模型，则为待识别的记录。</translation>
    </message>
    <message>
        <source>Other recordings to label.</source>
        <translation>其他待识别的记录。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>An earlier run, whose model and settings are used instead of learning.</source>
        <translation>先前的一次运行；直接沿用其模型和设置，不再学习。</translation>
    </message>
    <message>
        <source>Sensor recordings are filtered and cut into short windows, and a model learns each window&apos;s activity from labelled ones. It is tested on people whom it has not seen.</source>
        <translation>传感器记录经滤波后被切分为短窗口，模型从已标注的窗口中学习行为，并在未见过的人身上测试。</translation>
    </message>
    <message>
        <source>The model knows only the activities that were labelled, and names one of them whatever happens. It can fail where a phone is carried in another way.</source>
        <translation>模型只认识已标注的行为，无论发生什么都会从中给出一种。手机的携带方式不同时，模型可能失效。</translation>
    </message>
    <message>
        <source>The model is damaged, or from another version of Wayglass. Train it again.</source>
        <translation>模型已损坏，或来自其他版本的 Wayglass。请重新训练。</translation>
    </message>
    <message>
        <source>Richer features with the seconds around each window, smoothed over time; or the published eight features for each axis.</source>
        <translation>使用更丰富的特征及窗口前后数秒的信息，并做时间平滑；或使用论文中每轴的八个特征。</translation>
    </message>
    <message>
        <source>With context</source>
        <translation>结合上下文</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>论文方法</translation>
    </message>
    <message>
        <source>Window length</source>
        <translation>窗口长度</translation>
    </message>
    <message>
        <source>The length of signal that is classified at a time.</source>
        <translation>每次分类所用的信号长度。</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Window overlap</source>
        <translation>窗口重叠</translation>
    </message>
    <message>
        <source>How much of a window the next one covers too.</source>
        <translation>相邻窗口重叠的比例。</translation>
    </message>
    <message>
        <source>Sampling rate</source>
        <translation>采样率</translation>
    </message>
    <message>
        <source>Recordings are resampled to this rate; automatically to their own, up to 50 Hz.</source>
        <translation>记录将重采样到此频率；自动时取记录本身的频率，最高 50 Hz。</translation>
    </message>
    <message>
        <source>Kalman noise</source>
        <translation>卡尔曼噪声比</translation>
    </message>
    <message>
        <source>The Kalman filter&apos;s measurement noise over its process noise. More is smoother, and 0 leaves the signal as it is.</source>
        <translation>卡尔曼滤波的测量噪声与过程噪声之比。越大越平滑，为 0 则不滤波。</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>决策树数</translation>
    </message>
    <message>
        <source>The size of the random forest.</source>
        <translation>随机森林的规模。</translation>
    </message>
    <message>
        <source>These recordings have no labels to check it against.</source>
        <translation>这些记录没有可供核对的标签。</translation>
    </message>
    <message>
        <source>It agrees with %1 of %2 labelled windows by %3 people, whom it may have learnt from.</source>
        <translation>在 %3 人的 %2 个已标注窗口中，有 %1 与模型一致；模型可能学习过这些人的数据。</translation>
    </message>
    <message>
        <source>With whole people held out, the activity was right for %1 of %2 labelled windows by %3 people.</source>
        <translation>按人留出测试时，在 %3 人的 %2 个已标注窗口中，行为识别准确率为 %1。</translation>
    </message>
    <message>
        <source>There is nothing to learn from yet. Label stretches of at least two activities, and train again.</source>
        <translation>目前还没有可学习的内容。请至少为两种行为标注片段，然后重新训练。</translation>
    </message>
    <message>
        <source>Episodes that the model found in &quot;%1&quot;: %2.</source>
        <translation>模型在“%1”中识别出的行为片段：%2。</translation>
    </message>
    <message>
        <source>The published method reaches %1 on the same split.</source>
        <translation>论文方法在相同划分下达到 %1。</translation>
    </message>
    <message>
        <source>Some recordings lack a gyroscope, so the model does without one.</source>
        <translation>部分记录缺少陀螺仪数据，因此模型未使用陀螺仪。</translation>
    </message>
    <message>
        <source>Some recordings lack gravity, so the model cannot tell how the phone is held.</source>
        <translation>部分记录不含重力，因此模型无法判断手机的姿态。</translation>
    </message>
    <message>
        <source>Readings in other units were converted to m/s² and rad/s.</source>
        <translation>其他单位的读数已换算为 m/s² 和 rad/s。</translation>
    </message>
    <message>
        <source>Recordings at %1 Hz lack detail that a model for %2 Hz looks for; train at their rate.</source>
        <translation>%1 Hz 的记录缺少 %2 Hz 模型所依赖的细节；请按其采样率训练。</translation>
    </message>
    <message>
        <source>Recordings left out as shorter than a window: %1.</source>
        <translation>因短于一个窗口而略去的记录：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 different activities. Check which column holds them.</source>
        <translation>“%1”中的行为超过 %2 种。请检查哪一列是行为标签。</translation>
    </message>
    <message>
        <source>By default the first that fits.</source>
        <translation>默认取第一个合适的列。</translation>
    </message>
    <message>
        <source>The roster has no trait &quot;%1&quot;. Choose from: %2.</source>
        <translation>花名册中没有用户特性“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>A trait needs two values that at least %1 recorded people each have. Check that the roster&apos;s ids are those of the recordings.</source>
        <translation>用户特性须有两个取值，且每个取值至少对应 %1 位有记录的人。请检查花名册与记录中的编号是否一致。</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>用户特性</translation>
    </message>
    <message>
        <source>The column of the roster to predict. Numbers with many values are split at their median.</source>
        <translation>要预测的花名册列。取值较多的数值按中位数分为两类。</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>置换次数</translation>
    </message>
    <message>
        <source>How often the trait is shuffled among the people, to see what chance alone reaches.</source>
        <translation>在人员之间随机打乱特性的次数，用以了解仅凭随机能达到的水平。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; says nothing of activities. Run Activity on the recordings first, and choose its result.</source>
        <translation>“%1”不含行为信息。请先对记录运行“活动”分析，再选择其结果。</translation>
    </message>
    <message>
        <source>Choose a roster that holds the trait (--roster).</source>
        <translation>请选择含有该特性的花名册 (--roster)。</translation>
    </message>
    <message>
        <source>Shuffling the trait</source>
        <translation>正在进行置换检验</translation>
    </message>
    <message>
        <source>Activity predicts &quot;%1&quot; better than chance.</source>
        <translation>由行为预测“%1”优于随机水平。</translation>
    </message>
    <message>
        <source>Predicting &quot;%1&quot; from activity is no better than chance.</source>
        <translation>由行为预测“%1”并不优于随机水平。</translation>
    </message>
    <message>
        <source>It was right for %1 of %2 people, each left out in turn (95% interval: %3 to %4). Always guessing the commonest value gives %5; the permutation test gives p = %6.</source>
        <translation>对 %2 人逐一留出测试，准确率为 %1（95% 置信区间：%3 至 %4）。始终猜多数类可得 %5；置换检验 p = %6。</translation>
    </message>
    <message>
        <source>That is a pattern in this group, and no ground for judging a person. Of many traits tried, one in twenty may pass by luck.</source>
        <translation>这只是该群体中的规律，不能据此评判个人。若尝试多项特性，约二十分之一可能侥幸通过。</translation>
    </message>
    <message>
        <source>People left out for a missing or rare value: %1.</source>
        <translation>因取值缺失或过于少见而略去的人数：%1。</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>用户特性</translation>
    </message>
    <message>
        <source>Tests whether people&apos;s activities predict a column of the roster better than chance.</source>
        <translation>检验人们的行为能否以优于随机的水平预测花名册中的某一列。</translation>
    </message>
    <message>
        <source>A result of Activity, or recordings with labels.</source>
        <translation>“活动”分析的结果，或带标签的记录。</translation>
    </message>
    <message>
        <source>Each person&apos;s trait is predicted from their activities by a model of all the others. The same is done with the trait shuffled, to see what chance reaches.</source>
        <translation>用其余所有人训练的模型，根据每个人的行为预测其特性；再打乱特性重复这一过程，以了解随机水平。</translation>
    </message>
    <message>
        <source>A pattern in a group is no cause, and no ground for judging a person. With few people, a real effect can go unseen.</source>
        <translation>群体中的规律不代表因果，也不能据此评判个人。人数较少时，真实的效应也可能检测不到。</translation>
    </message>
    <message>
        <source>Tracks are cut into legs, and trees learn each leg&apos;s mode from labelled ones. They are tested on people whom they have not seen.</source>
        <translation>轨迹被切分为若干段，决策树从已标注的路段中学习出行方式，并在未见过的人身上测试。</translation>
    </message>
    <message>
        <source>Modes that move alike, such as bus and car, are often confused, and a model can fail in another city.</source>
        <translation>运动特征相近的出行方式（如公交与汽车）常被混淆，模型换到另一座城市也可能失效。</translation>
    </message>
    <message>
        <source>--%1 takes a result of %2.</source>
        <translation>--%1 需要 %2 的结果。</translation>
    </message>
    <message>
        <source>This recording is too short for a spectrum.</source>
        <translation>这段记录太短，无法计算频谱。</translation>
    </message>
    <message>
        <source>Spectrum of filtered acceleration</source>
        <translation>滤波后加速度的频谱</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>频率（Hz）</translation>
    </message>
    <message>
        <source>Amplitude (m/s²)</source>
        <translation>幅值（m/s²）</translation>
    </message>
    <message>
        <source>Windows: %1</source>
        <translation>窗口数：%1</translation>
    </message>
    <message>
        <source>Activities, by a kept model</source>
        <translation>行为识别（已保存的模型）</translation>
    </message>
    <message>
        <source>Activities, with whole people held out</source>
        <translation>行为识别（按人留出测试）</translation>
    </message>
    <message>
        <source>Windows that were right (%)</source>
        <translation>识别正确的窗口（%）</translation>
    </message>
    <message>
        <source>People, from the least accurate to the most</source>
        <translation>人员（按准确率从低到高）</translation>
    </message>
    <message>
        <source>Methods on the same split</source>
        <translation>相同划分下的方法比较</translation>
    </message>
    <message>
        <source>Mean F1</source>
        <translation>宏平均 F1</translation>
    </message>
    <message>
        <source>Acceleration %1</source>
        <translation>加速度 %1</translation>
    </message>
    <message>
        <source>Rotation %1</source>
        <translation>角速度 %1</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>竖直加速度</translation>
    </message>
    <message>
        <source>Horizontal acceleration</source>
        <translation>水平加速度</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>转向角速度</translation>
    </message>
    <message>
        <source>Tilting</source>
        <translation>倾斜角速度</translation>
    </message>
    <message>
        <source>band from %1 Hz</source>
        <translation>%1 Hz 起的频带</translation>
    </message>
    <message>
        <source>correlation with %1</source>
        <translation>与%1的相关系数</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>share above the mean</source>
        <translation>过均值率</translation>
    </message>
    <message>
        <source>spectral mean</source>
        <translation>频域均值</translation>
    </message>
    <message>
        <source>spectral deviation</source>
        <translation>频域标准差</translation>
    </message>
    <message>
        <source>spectral kurtosis</source>
        <translation>频域峰度</translation>
    </message>
    <message>
        <source>skewness</source>
        <translation>偏度</translation>
    </message>
    <message>
        <source>kurtosis</source>
        <translation>峰度</translation>
    </message>
    <message>
        <source>jerk</source>
        <translation>变化率</translation>
    </message>
    <message>
        <source>skewness of jerk</source>
        <translation>变化率偏度</translation>
    </message>
    <message>
        <source>kurtosis of jerk</source>
        <translation>变化率峰度</translation>
    </message>
    <message>
        <source>%1: %2, within 4 s</source>
        <translation>%1：%2（前后 4 秒）</translation>
    </message>
    <message>
        <source>%1: %2, within 15 s</source>
        <translation>%1：%2（前后 15 秒）</translation>
    </message>
    <message>
        <source>%1: %2, its spread within 15 s</source>
        <translation>%1：%2（前后 15 秒内的波动）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>自 %2 起 %1</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>记录时长</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>窗口数</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>行为片段</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>用户画像</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>The features that the forest relies on most</source>
        <translation>随机森林最倚重的特征</translation>
    </message>
    <message>
        <source>Shares of the fall in impurity, among %1 features</source>
        <translation>在 %1 个特征中所占的不纯度下降比例</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Scroll to zoom the signal, and click it for a spectrum. Drag along the bands beneath it to label a stretch.</source>
        <translation>滚动可缩放信号，单击可查看频谱。沿信号下方的色带拖动即可标注片段。</translation>
    </message>
    <message>
        <source>Activity to label with</source>
        <translation>要标注的行为</translation>
    </message>
    <message>
        <source>Show the whole recording</source>
        <translation>显示完整记录</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>Choose an activity, or type a new one.</source>
        <translation>选择一种行为，或输入新的行为。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Set label</source>
        <translation>设置标签</translation>
    </message>
    <message>
        <source>Label a stretch</source>
        <translation>标注片段</translation>
    </message>
    <message>
        <source>Share of time</source>
        <translation>时间占比</translation>
    </message>
    <message>
        <source>By hour of the day</source>
        <translation>一天中各小时</translation>
    </message>
    <message>
        <source>Episodes: %1, of %2 on average</source>
        <translation>片段数：%1，平均 %2</translation>
    </message>
    <message>
        <source>Activity profile</source>
        <translation>行为画像</translation>
    </message>
    <message>
        <source>%1 recorded</source>
        <translation>已记录 %1</translation>
    </message>
    <message>
        <source>Activities are the model&apos;s predictions.</source>
        <translation>行为均为模型的预测结果。</translation>
    </message>
    <message>
        <source>The recordings are no longer in the project.</source>
        <translation>这些记录已不在项目中。</translation>
    </message>
    <message>
        <source>faint lines are raw, solid ones filtered</source>
        <translation>淡线为原始信号，实线为滤波后信号</translation>
    </message>
    <message>
        <source>Pauses between recordings are shortened and shaded.</source>
        <translation>记录之间的间隔已缩短，并以阴影表示。</translation>
    </message>
    <message>
        <source>Acceleration (m/s²)</source>
        <translation>加速度（m/s²）</translation>
    </message>
    <message>
        <source>Acceleration without gravity (m/s²)</source>
        <translation>不含重力的加速度（m/s²）</translation>
    </message>
    <message>
        <source>Rotation (rad/s)</source>
        <translation>角速度（rad/s）</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>标注值</translation>
    </message>
    <message>
        <source>Predicting &quot;%1&quot;, against chance</source>
        <translation>“%1”的预测与随机水平的比较</translation>
    </message>
    <message>
        <source>Better than chance</source>
        <translation>优于随机水平</translation>
    </message>
    <message>
        <source>No better than chance</source>
        <translation>不优于随机水平</translation>
    </message>
    <message>
        <source>Commonest value: %1</source>
        <translation>多数类基线：%1</translation>
    </message>
    <message>
        <source>With the trait shuffled</source>
        <translation>特性打乱后</translation>
    </message>
    <message>
        <source>People predicted rightly</source>
        <translation>预测正确的人数占比</translation>
    </message>
    <message>
        <source>Shuffles with %1 people right: %2</source>
        <translation>预测正确 %1 人的置换次数：%2</translation>
    </message>
    <message>
        <source>Result: %1 (95% interval: %2 to %3)</source>
        <translation>结果：%1（95% 置信区间：%2 至 %3）</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, with each person left out in turn</source>
        <translation>“%1”（逐人留出测试）</translation>
    </message>
    <message>
        <source>Accuracy against days of data</source>
        <translation>不同数据收集天数下的准确率</translation>
    </message>
    <message>
        <source>Recorded days of each person</source>
        <translation>每人有记录的天数</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>准确率（%）</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>Commonest value</source>
        <translation>多数类基线</translation>
    </message>
    <message>
        <source>Share of %1</source>
        <translation>%1的占比</translation>
    </message>
    <message>
        <source>Length of %1</source>
        <translation>%1的时长</translation>
    </message>
    <message>
        <source>%1 at %2 h</source>
        <translation>%2 时的%1</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Explained</source>
        <translation>解释的方差</translation>
    </message>
    <message>
        <source>Against chance</source>
        <translation>与随机比较</translation>
    </message>
    <message>
        <source>Days of data</source>
        <translation>数据天数</translation>
    </message>
    <message>
        <source>Pick a person here to see their profile on the Activity page.</source>
        <translation>在此选择一人，即可在“活动”页查看其画像。</translation>
    </message>
    <message>
        <source>People on average</source>
        <translation>平均人数</translation>
    </message>
    <message>
        <source>Hours</source>
        <comment>an amount</comment>
        <translation>小时数</translation>
    </message>
    <message>
        <source>To destroy them for good and run the results again: wayglass rules PROJECT --yes</source>
        <translation>如需永久销毁并重新运行结果：wayglass rules PROJECT --yes</translation>
    </message>
    <message>
        <source>The project is read-only, so this export is not in its access log.</source>
        <translation>项目为只读，本次导出未记入访问日志。</translation>
    </message>
    <message>
        <source>Name a result&apos;s cluster or place, and list the names.</source>
        <translation>为结果中的簇或地点命名，并列出名称。</translation>
    </message>
    <message>
        <source>Label people of a data set or result as seeds for KNN.</source>
        <translation>将数据集或结果中的人标为 KNN 种子。</translation>
    </message>
    <message>
        <source>Give access points a position in a list of places.</source>
        <translation>在地点列表中为接入点指定位置。</translation>
    </message>
    <message>
        <source>Show or set which data sets are about the same people.</source>
        <translation>显示或设置哪些数据集属于同一批人。</translation>
    </message>
    <message>
        <source>A data set that has the person, where others have the id too. Repeat it for more.</source>
        <translation>当其他数据集也有此 ID 时，指定此人所在的数据集。可重复指定。</translation>
    </message>
    <message>
        <source>Run those results again without the person, unless they are outdated.</source>
        <translation>去除此人后重新运行这些结果（已过时的除外）。</translation>
    </message>
    <message>
        <source>Only say whom it finds, and what it would take.</source>
        <translation>仅说明找到了谁、将抹除什么。</translation>
    </message>
    <message>
        <source>Do not ask first. Without a terminal, it never does.</source>
        <translation>不先询问。没有终端时从不询问。</translation>
    </message>
    <message>
        <source>Different people have this id. Give a pseudonym, or a data set that has the person (--data).</source>
        <translation>有不同的人使用此 ID。请给出化名，或此人所在的数据集 (--data)。</translation>
    </message>
    <message>
        <source>Erase this person from the project? This cannot be undone.</source>
        <translation>从项目中抹除此人？此操作无法撤销。</translation>
    </message>
    <message>
        <source>If they are the same people: wayglass people PROJECT %1 --same-as OTHER</source>
        <translation>若是同一批人：wayglass people PROJECT %1 --same-as OTHER</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has clusters to name, and no places.</source>
        <translation>“%1”只有可命名的簇，没有地点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has places to name, and no clusters.</source>
        <translation>“%1”只有可命名的地点，没有簇。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no place &quot;%2&quot;.</source>
        <translation>“%1”中没有地点“%2”。</translation>
    </message>
    <message>
        <source>Give --as or --category.</source>
        <translation>请给出 --as 或 --category。</translation>
    </message>
    <message>
        <source>A cluster of a result of behaviour.</source>
        <translation>行为模式结果中的一个簇。</translation>
    </message>
    <message>
        <source>A place of a result of stays or next-place, as its table places has it.</source>
        <translation>stays 或 next-place 结果中的一个地点，写法同其 places 表。</translation>
    </message>
    <message>
        <source>The name. An empty one takes yours away.</source>
        <translation>名称。留空则取消您起的名称。</translation>
    </message>
    <message>
        <source>The place&apos;s category, which the next run learns with.</source>
        <translation>地点的类别，下次运行时将据此学习。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a result of behaviour, stays or next place.</source>
        <translation>“%1”不是行为模式、停留或位置预测的结果。</translation>
    </message>
    <message>
        <source>It is about the same people as this data set.</source>
        <translation>与该数据集属于同一批人。</translation>
    </message>
    <message>
        <source>Its people are in no other data set, whatever their ids.</source>
        <translation>无论 ID 如何，其中的人都不在其他数据集中。</translation>
    </message>
    <message>
        <source>A home realm, as in uni.example or UNI; by default the ids show them. Repeat it for more.</source>
        <translation>本单位的域，如 uni.example 或 UNI；默认根据 ID 判断。可重复指定。</translation>
    </message>
    <message>
        <source>Give either --same-as or --apart.</source>
        <translation>--same-as 与 --apart 只能给出其一。</translation>
    </message>
    <message>
        <source>A data set that moves gets other pseudonyms. Its results and your decisions follow.</source>
        <translation>改变归属的数据集会换用其他化名。其结果和您的决定随之更新。</translation>
    </message>
    <message>
        <source>The list of places is made if need be. Results that were made from it are marked as outdated.</source>
        <translation>必要时会新建地点列表。由其得出的结果将标为已过时。</translation>
    </message>
    <message>
        <source>An access point, as the log names it. Repeat it for more.</source>
        <translation>一个接入点，名称同日志。可重复指定。</translation>
    </message>
    <message>
        <source>Where they are, in degrees.</source>
        <translation>它们的位置，以度为单位。</translation>
    </message>
    <message>
        <source>The building that they are in.</source>
        <translation>它们所在的建筑。</translation>
    </message>
    <message>
        <source>Withhold older records, until rules --yes destroys them. 0 keeps all.</source>
        <translation>更早的记录不予显示，直到 rules --yes 将其销毁。0 表示全部保留。</translation>
    </message>
    <message>
        <source>Results that a change bears on are run again. Nothing is destroyed without --yes.</source>
        <translation>受改动影响的结果会重新运行。没有 --yes 不会销毁任何内容。</translation>
    </message>
    <message>
        <source>Destroy the records that have expired. This cannot be undone.</source>
        <translation>销毁已过期的记录。此操作无法撤销。</translation>
    </message>
    <message>
        <source>The labels are kept in the roster %1, which --seeds takes.</source>
        <translation>标签保存在花名册 %1 中，可用于 --seeds。</translation>
    </message>
    <message>
        <source>Their label. An empty one takes their labels away.</source>
        <translation>他们的标签。留空则取消其标签。</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>不予显示</translation>
    </message>
    <message>
        <source>Not finished yet: %1. What is stopped leaves the project as it was.</source>
        <translation>尚未完成：%1。中止的操作不会改变项目。</translation>
    </message>
    <message>
        <source>Finish, then quit</source>
        <translation>完成后退出</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>中止并退出</translation>
    </message>
    <message>
        <source>People…</source>
        <translation>人员…</translation>
    </message>
    <message>
        <source>Say which data sets are about the same people.</source>
        <translation>指定哪些数据集属于同一批人。</translation>
    </message>
    <message>
        <source>(read-only)</source>
        <translation>（只读）</translation>
    </message>
    <message>
        <source>Real ids will appear in every view and export until you switch them off. The project is read-only, so this is not logged.</source>
        <translation>在关闭之前，所有视图和导出都将显示真实 ID。项目为只读，因此不会记入日志。</translation>
    </message>
    <message>
        <source>As the ids show</source>
        <translation>根据 ID 判断</translation>
    </message>
    <message>
        <source>In no other data set</source>
        <translation>不在其他数据集中</translation>
    </message>
    <message>
        <source>The same as in %1</source>
        <translation>与 %1 相同</translation>
    </message>
    <message>
        <source>Different people have this id, in data sets that are not about the same people.</source>
        <translation>有不同的人使用此 ID，他们所在的数据集不属于同一批人。</translation>
    </message>
    <message>
        <source>Erase %1</source>
        <translation>抹除 %1</translation>
    </message>
    <message>
        <source>Records destroyed: %1.</source>
        <translation>已销毁记录：%1 条。</translation>
    </message>
    <message>
        <source>Destroy them for good, and run the results again? This cannot be undone. Until then, a longer retention period brings them back.</source>
        <translation>永久销毁这些记录并重新运行结果？此操作无法撤销。在此之前，延长保留期即可恢复显示。</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>销毁</translation>
    </message>
    <message>
        <source>Destroying expired records</source>
        <translation>正在销毁过期记录</translation>
    </message>
    <message>
        <source>Expired records destroyed</source>
        <translation>销毁过期记录</translation>
    </message>
    <message>
        <source>Older records are withheld at once. They are destroyed only when you confirm it.</source>
        <translation>更早的记录会立即不予显示，只有经您确认才会销毁。</translation>
    </message>
    <message>
        <source>Destroy expired records…</source>
        <translation>销毁过期记录…</translation>
    </message>
    <message>
        <source>The people of %1</source>
        <translation>%1 的人员</translation>
    </message>
    <message>
        <source>In data sets about the same people, an id is one person, with one pseudonym, and is erased from all of them. A change gives these people other pseudonyms, and empties Undo.</source>
        <translation>在属于同一批人的数据集中，一个 ID 就是一个人，使用同一个化名，抹除时也一并抹除。更改后这些人会换用其他化名，撤销记录将被清空。</translation>
    </message>
    <message>
        <source>waiting: %1</source>
        <translation>等待中：%1</translation>
    </message>
    <message>
        <source>Wayglass has a fault, and stopped this step. At %1, this does not hold: %2.</source>
        <translation>Wayglass 出现故障，已中止此步骤。在 %1 处，以下条件不成立：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is withheld, because it was made from records that have expired. Run it again on those that are left.</source>
        <translation>“%1”由已过期的记录得出，因此不予显示。请用其余记录重新运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is withheld, because it shows a sensitive place. Run it again.</source>
        <translation>“%1”含有敏感地点，因此不予显示。请重新运行。</translation>
    </message>
    <message>
        <source>This can no longer be undone, because another program has changed it since.</source>
        <translation>此内容已被其他程序更改，无法再撤销。</translation>
    </message>
    <message>
        <source>%1 is a project, or a link to one. Export to another file.</source>
        <translation>%1 是一个项目或指向项目的链接。请导出到其他文件。</translation>
    </message>
    <message>
        <source>That person has been erased in the meantime.</source>
        <translation>此人在此期间已被抹除。</translation>
    </message>
    <message>
        <source>Rows were set aside or came back in: %1.</source>
        <translation>以下数据集中有行被搁置或恢复：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no cluster %2.</source>
        <translation>“%1”中没有簇 %2。</translation>
    </message>
    <message>
        <source>Nobody on the roster is in the log. Check that both use the same kind of id.</source>
        <translation>花名册上的人都不在日志中。请检查两者是否使用同一种 ID。</translation>
    </message>
    <message>
        <source>rows: %1</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>mentions in other people&apos;s rows: %1</source>
        <translation>在他人的行中被提及 %1 处</translation>
    </message>
    <message>
        <source>Results that included them: %1.</source>
        <translation>包含此人的结果：%1。</translation>
    </message>
    <message>
        <source>Outdated results, which cannot run again and are removed: %1.</source>
        <translation>已过时、无法重新运行而将被移除的结果：%1。</translation>
    </message>
    <message>
        <source>Records from before %1 have expired, and are withheld: %2 of the %3 in %4.</source>
        <translation>%1 之前的记录已过期，不予显示：%4 的 %3 条中有 %2 条。</translation>
    </message>
    <message>
        <source>Results that are withheld, since they were made from expired records: %1.</source>
        <translation>因由过期记录得出而不予显示的结果：%1。</translation>
    </message>
    <message>
        <source>More has expired since it was counted, so nothing was destroyed.</source>
        <translation>统计之后又有记录过期，因此未销毁任何内容。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is about other people than &quot;%2&quot;.</source>
        <translation>“%1”与“%2”不属于同一批人。</translation>
    </message>
    <message>
        <source>Rows withheld as older than the retention period: %1.</source>
        <translation>因超过保留期而不予显示的行：%1。</translation>
    </message>
    <message>
        <source>Rows that a newer one for the same id has replaced: %1.</source>
        <translation>被同一 ID 的较新行取代的行：%1。</translation>
    </message>
    <message>
        <source>Upgrading the project</source>
        <translation>正在升级项目</translation>
    </message>
    <message>
        <source>These would then be people who have been erased. Erase them from this data set first: %1.</source>
        <translation>这样一来，以下各人就是已被抹除的人。请先将他们从此数据集中抹除：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a data set with people.</source>
        <translation>“%1”不是含有人员的数据集。</translation>
    </message>
    <message>
        <source>Its people are taken to be those of: %1.</source>
        <translation>其中的人被视为与以下数据集相同：%1。</translation>
    </message>
    <message>
        <source>Its people are taken to be in no other data set: some ids occur elsewhere, but no more than in unrelated data.</source>
        <translation>其中的人被视为不在其他数据集中：部分 ID 在别处也有出现，但并不多于无关数据之间的巧合。</translation>
    </message>
    <message>
        <source>Its people are taken to be in no other data set.</source>
        <translation>其中的人被视为不在其他数据集中。</translation>
    </message>
    <message>
        <source>Ids that it keeps, though somebody with that id was erased from other data sets: %1.</source>
        <translation>使用相同 ID 的人已从其他数据集中抹除，但此处仍保留的 ID：%1 个。</translation>
    </message>
    <message>
        <source>Erased under another spelling, and to be erased again: %1.</source>
        <translation>曾以另一种写法被抹除，需要再次抹除：%1。</translation>
    </message>
    <message>
        <source>Further spellings of an id, each taken for the same person: %1.</source>
        <translation>被视为同一人的其他 ID 写法：%1 种。</translation>
    </message>
    <message>
        <source>Home realms: %1. An id with another is a visitor&apos;s.</source>
        <translation>本单位的域：%1。带有其他域的 ID 属于访客。</translation>
    </message>
    <message>
        <source>Withheld, since they show a sensitive place and could not run again: %1.</source>
        <translation>因含有敏感地点且无法重新运行而不予显示：%1。</translation>
    </message>
    <message>
        <source>Left as they were, since they could not run again: %1.</source>
        <translation>因无法重新运行而保持原样：%1。</translation>
    </message>
    <message>
        <source>Cancelled: %1. The project is unchanged.</source>
        <translation>已取消：%1。项目未改变。</translation>
    </message>
    <message>
        <source>Name cluster %1</source>
        <translation>命名簇 %1</translation>
    </message>
    <message>
        <source>Label seeds</source>
        <translation>标注种子</translation>
    </message>
    <message>
        <source>Every record of &quot;%1&quot; has expired, and is withheld.</source>
        <translation>“%1”的所有记录均已过期，不予显示。</translation>
    </message>
    <message>
        <source>To show one: wayglass rules PROJECT --show-column COLUMN</source>
        <translation>要显示某一列：wayglass rules PROJECT --show-column COLUMN</translation>
    </message>
    <message>
        <source>No roster has a column &quot;%1&quot;.</source>
        <translation>没有哪份花名册含有“%1”列。</translation>
    </message>
    <message>
        <source>Show and export every value of the rosters&apos; columns of this name.</source>
        <translation>显示并导出各花名册中此列的全部取值。</translation>
    </message>
    <message>
        <source>Hide every value of the rosters&apos; columns of this name.</source>
        <translation>隐藏各花名册中此列的全部取值。</translation>
    </message>
    <message>
        <source>Show only the column&apos;s harmless values again.</source>
        <translation>恢复为只显示此列中无害的取值。</translation>
    </message>
    <message>
        <source>Print the numbers of the view of this name, where a table has it too.</source>
        <translation>表与视图同名时，输出该视图的数字。</translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation>花名册</translation>
    </message>
    <message>
        <source>Columns of rosters</source>
        <translation>花名册的列</translation>
    </message>
    <message>
        <source>Measures are shown, and categories that the smallest group of people share. Any other value appears as a token, also in exports.</source>
        <translation>数值指标会显示，共有人数达到最小群体人数的类别也会显示。其他取值一律显示为代号，导出时也是如此。</translation>
    </message>
    <message>
        <source>The project has no roster.</source>
        <translation>项目中没有花名册。</translation>
    </message>
    <message>
        <source>Show harmless values</source>
        <translation>显示无害的取值</translation>
    </message>
    <message>
        <source>Show all values</source>
        <translation>显示全部取值</translation>
    </message>
    <message>
        <source>Hide all values</source>
        <translation>隐藏全部取值</translation>
    </message>
    <message>
        <source>File &gt; Privacy &gt; Rosters can show them.</source>
        <translation>可在“文件 &gt; 隐私 &gt; 花名册”中显示它们。</translation>
    </message>
    <message>
        <source>Messages or contacts, a log of where people were, or a result of Stays.</source>
        <translation>消息或接触记录、人员位置日志，或“停留”的结果。</translation>
    </message>
    <message>
        <source>Columns to score the clusters against, from a roster or a result.</source>
        <translation>用于评价各簇的列，来自花名册或某个结果。</translation>
    </message>
    <message>
        <source>The records to analyse, or a result of Stays.</source>
        <translation>要分析的记录，或“停留”的结果。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no legs of these people. Run Travel mode with their tracks under Apply to (--apply).</source>
        <translation>“%1”中没有这些人的行程段。请运行“出行方式”，并在“应用于”（--apply）中选择他们的轨迹。</translation>
    </message>
    <message>
        <source>Travel modes</source>
        <translation>出行方式</translation>
    </message>
    <message>
        <source>A result of Travel mode for these people, for the trips that have no label.</source>
        <translation>这些人的“出行方式”结果，用于没有标签的行程。</translation>
    </message>
    <message>
        <source>To check in with: %1.</source>
        <translation>需要关心：%1。</translation>
    </message>
    <message>
        <source>Counts of fewer than %1 people are withheld, and those that would give one away.</source>
        <translation>少于 %1 人的计数不予显示，能据以推算出它的计数也不显示。</translation>
    </message>
    <message>
        <source>Classes, dormitories or other columns to group people by, from a roster or a result.</source>
        <translation>用于分组的班级、宿舍或其他列，来自花名册或某个结果。</translation>
    </message>
    <message>
        <source>A roster or a result with the trait as a column.</source>
        <translation>含有该特质列的花名册或结果。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks &quot;%2&quot;, or has it in another form. The project may be damaged.</source>
        <translation>“%1”缺少“%2”，或其形式不符。项目可能已损坏。</translation>
    </message>
    <message>
        <source>Shown, as you chose</source>
        <translation>按您的选择显示</translation>
    </message>
    <message>
        <source>Hidden, as you chose</source>
        <translation>按您的选择隐藏</translation>
    </message>
    <message>
        <source>Hidden: names, ids or personal details</source>
        <translation>已隐藏：姓名、编号或个人信息</translation>
    </message>
    <message>
        <source>Hidden: notes or sensitive matters</source>
        <translation>已隐藏：备注或敏感事项</translation>
    </message>
    <message>
        <source>Hidden: not known to be harmless</source>
        <translation>已隐藏：无法确定是否无害</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Rare values hidden: %1 of %2</source>
        <translation>已隐藏的少见取值：%1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Columns that are hidden, as they may identify somebody: %1.</source>
        <translation>因可能识别出个人而隐藏的列：%1。</translation>
    </message>
    <message>
        <source>Columns whose rare values are hidden: %1.</source>
        <translation>少见取值被隐藏的列：%1。</translation>
    </message>
    <message>
        <source>fewer than %1</source>
        <translation>少于 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>It also takes a result of %1.</source>
        <translation>也可以使用%1的结果。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outdated: its data has been changed or deleted since it was run. Run it again first.</source>
        <translation>“%1”已过时：运行之后，其数据已被更改或删除。请先重新运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be made from itself, by way of --%2. Give the result another name.</source>
        <translation>“%1”会经由 --%2 以自身为输入。请给结果另起一个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not made with the places &quot;%2&quot;. Leave them out, or run Stays again with them.</source>
        <translation>“%1”不是用地点列表“%2”生成的。请不要指定该列表，或用它重新运行“停留”。</translation>
    </message>
    <message>
        <source>--%1 is settled by &quot;%2&quot;, which has %3. Run Stays again with another value, or analyse the log itself.</source>
        <translation>--%1 由“%2”决定，其值为 %3。请用其他取值重新运行“停留”，或直接分析日志。</translation>
    </message>
    <message>
        <source>This shows one person or a pair, and %1 people are selected.</source>
        <translation>这里只显示一个人或一对人，而当前选中了 %1 人。</translation>
    </message>
    <message>
        <source>The selection does not apply here.</source>
        <translation>当前选择不适用于此处。</translation>
    </message>
    <message>
        <source>The selection of people does not apply here.</source>
        <translation>所选人员不适用于此处。</translation>
    </message>
    <message>
        <source>Nobody who is selected is in this data, so everybody is shown.</source>
        <translation>所选人员都不在此数据中，因此显示所有人。</translation>
    </message>
    <message>
        <source>The selected times do not apply here.</source>
        <translation>所选时间不适用于此处。</translation>
    </message>
    <message>
        <source>The selected area does not apply here.</source>
        <translation>所选区域不适用于此处。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has nothing to show here.</source>
        <translation>“%1”在此处没有可显示的内容。</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>Threshold of %1: %2</source>
        <translation>%1的阈值：%2</translation>
    </message>
    <message>
        <source>Coarser data was tried at a threshold of %1 only. Run again to try it at %2.</source>
        <translation>更粗的数据只在阈值为 %1 时试过。要在 %2 下尝试，请重新运行。</translation>
    </message>
    <message>
        <source>Neither has a record within the selection.</source>
        <translation>两人在所选范围内都没有记录。</translation>
    </message>
    <message>
        <source>Dashed lines are for the selected people.</source>
        <translation>虚线表示所选人员。</translation>
    </message>
    <message>
        <source>not recorded at the selected times</source>
        <translation>所选时间内没有记录</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>全部合计</translation>
    </message>
    <message>
        <source>%1 (withheld)</source>
        <translation>%1（不予显示）</translation>
    </message>
    <message>
        <source>Where the selected people met their companions</source>
        <translation>所选人员与同伴相遇的地点</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>不予显示</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>The counts are too small to compare these groups.</source>
        <translation>人数太少，无法比较这些群体。</translation>
    </message>
    <message>
        <source>Groups whose counts are too small are among the others.</source>
        <translation>人数太少的群体已并入其余部分。</translation>
    </message>
</context>
</TS>
