#include "core/io/records/fields.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <map>

namespace wayglass {

namespace {

/// `headers` are separated by spaces; those after a bar are weak.
Field field(Role role, const QString& name, const QString& headers) {
    return {role, name, headers.section('|', 0, 0).split(' ', Qt::SkipEmptyParts),
            headers.section('|', 1).split(' ', Qt::SkipEmptyParts)};
}

/// In `patterns`, a star stands for the axis.
Field axisField(Role xRole, const QString& prefix, int axis, QString patterns) {
    const QChar letter(char('x' + axis));
    return field(Role(int(xRole) + axis), prefix + letter, patterns.replace('*', letter));
}

std::vector<Field> motionFields(const Field& person, const Field& date, const QString& times) {
    std::vector<Field> fields{
        person, field(Role::Time, "time",
                      times + " secondselapsed elapsed elapsedtime t times timems timestampms timestampns")};
    for (int axis = 0; axis < 3; ++axis)
        fields.push_back(axisField(
            Role::AccelerationX, "a", axis,
            "a* acc* accel* acceleration* accelerometer* accelerometeracceleration* *acc *accel "
            "*acceleration 加速度* *轴加速度 linearacceleration* useracceleration* a*g acc*g accel*g | * *axis"));
    for (int axis = 0; axis < 3; ++axis)
        fields.push_back(
            axisField(Role::RotationX, "g", axis,
                      "g* gyr* gyro* gyroscope* gyrorotation* rotationrate* *gyro w* 角速度* 陀螺仪* gyro*dps"));
    fields.push_back(field(Role::Activity, "activity", "activity activitylabel 活动 行为 | label class 标签"));
    fields.push_back(date);
    return fields;
}

std::map<Kind, std::vector<Field>> declareFields() {
    using enum Role;
    const QString people = "person personid studentid studentno studentnumber student 学号 userid username "
                           "clientusername user uid netid login account "
                           "participant participantid subject 用户名 用户 用户id 账号 帐号 用户账号 学工号 工号";
    const QString times =
        "start starttime connecttime connectedat associationtime acctstarttime logintime sessionstart startedat begin "
        "time timestamp datetime utctime localtime checkintime trackedat createdat sentat eventtime ts "
        "上线时间 开始时间 接入时间 登录时间 时间 签到时间 发送时间 | date 日期";
    const QString accessPoints = "ap apname accesspoint accesspointname apid ap名称 ap名 接入点 接入点名称 apmac bssid "
                                 "calledstationid nasidentifier ";
    const QString venues = "place placeid venue venueid locationid poi poiid location 地点 位置 ";
    const QString buildings = "building buildingname 楼宇 建筑 建筑物 楼栋 ";

    const Field person = field(Person, "person", people + " | id");
    const Field time = field(Time, "time", times);
    const Field date = field(Date, "date", "date day 日期");
    const Field end =
        field(End, "end",
              "end endtime disconnecttime disconnectedat disassociationtime acctstoptime logouttime stoptime stop "
              "sessionend endedat finishedat 下线时间 结束时间 离线时间 断开时间");
    const Field duration =
        field(Duration, "duration",
              "duration sessionduration sessiontime acctsessiontime onlinetime durationseconds durationsec durations "
              "durationminutes durationmin durationhours durationms seconds minutes 在线时长 时长 持续时间");
    const Field lat = field(Lat, "lat", "lat latitude 纬度 | northing");
    const Field lon = field(Lon, "lon", "lon lng long longitude 经度 | easting");
    const Field category = field(Category, "category", "category venuecategory 类别 类型 | type kind");
    return {
        {Kind::Sessions,
         {field(Person, "person", people),
          field(
              Device, "device",
              "device deviceid clientmac clientmacaddress mac macaddress devicemac stamac stationmac callingstationid "
              "终端mac 终端mac地址 mac地址 用户mac 设备 | client"),
          field(Place, "place", accessPoints + buildings + "| " + venues + "nasipaddress"), field(Time, "start", times),
          end, duration, date, field(Event, "event", "event eventtype acctstatustype 事件 事件类型")}},
        {Kind::Checkins,
         {person, time, lat, lon, field(Place, "place", venues + "| " + buildings), category, end, date}},
        {Kind::Tracks,
         {person, time, lat, lon, field(Altitude, "altitude", "altitude alt elevation ele altitudem altitudeft 海拔"),
          field(Accuracy, "accuracy", "accuracy horizontalaccuracy 精度"),
          field(Mode, "mode", "mode travelmode transportmode 出行方式"), date}},
        {Kind::Motion, motionFields(person, date, times)},
        {Kind::Interactions,
         {field(Person, "sender",
                "sender senderid from source caller 发送者 发送方 发件人 主叫 | a i user1 person1 " + people),
          field(Other, "receiver",
                "receiver receiverid recipient to target callee 接收者 接收方 收件人 被叫 | b j user2 person2"),
          time, field(Type, "type", "type channel 类型"), duration, date}},
        {Kind::Places,
         {field(Place, "id", "id " + accessPoints + venues + "| name 名称 " + buildings), lat, lon, field(X, "x", "x"),
          field(Y, "y", "y"), field(Building, "building", buildings), field(Floor, "floor", "floor level 楼层"),
          category}},
        {Kind::Roster, {field(Person, "id", people + " id")}},
        {Kind::Pairs,
         {field(Person, "a", "a person1 user1 student1 id1 persona usera 学号1 | source from " + people),
          field(Other, "b", "b person2 user2 student2 id2 personb userb friend friendid 学号2 好友 | target to")}},
        {Kind::Map,
         {field(Shape, "shape", "shape"), field(Ring, "ring", "ring"), field(MapClass, "class", "| class"),
          field(Name, "name", "| name"), field(Credit, "credit", "| credit"), lat, lon,
          field(Category, "category", "| category")}},
    };
}

} // namespace

const std::vector<Field>& fieldsOf(Kind kind) {
    static const std::map<Kind, std::vector<Field>> fields = declareFields();
    return fields.at(kind);
}

const Field* findField(Kind kind, Role role) {
    const auto found = std::ranges::find(fieldsOf(kind), role, &Field::role);
    return found == fieldsOf(kind).end() ? nullptr : &*found;
}

QString fieldTitle(Kind kind, Role role) {
    if (kind == Kind::Interactions && role <= Role::Other)
        return role == Role::Person ? Tr::tr("Sender") : Tr::tr("Receiver");
    if (kind == Kind::Sessions && (role == Role::Place || role == Role::Time))
        return role == Role::Place ? Tr::tr("Access point") : Tr::tr("Start");
    return QStringList{
        Tr::tr("Person"),         Tr::tr("Other person"),   Tr::tr("Device"),     Tr::tr("Place"),
        Tr::tr("Date"),           Tr::tr("Time"),           Tr::tr("End"),        Tr::tr("Duration"),
        Tr::tr("Join or leave"),  Tr::tr("Latitude"),       Tr::tr("Longitude"),  Tr::tr("x on a plan"),
        Tr::tr("y on a plan"),    Tr::tr("Building"),       Tr::tr("Floor"),      Tr::tr("Category"),
        Tr::tr("Type"),           Tr::tr("Altitude"),       Tr::tr("Accuracy"),   Tr::tr("Acceleration x"),
        Tr::tr("Acceleration y"), Tr::tr("Acceleration z"), Tr::tr("Rotation x"), Tr::tr("Rotation y"),
        Tr::tr("Rotation z"),     Tr::tr("Activity"),       Tr::tr("Shape"),      Tr::tr("Ring"),
        Tr::tr("Class"),          Tr::tr("Name"),           Tr::tr("Credit"),     Tr::tr("Travel mode")}
        .at(int(role));
}

QString columnTitle(Kind kind, const QString& column) {
    const auto found = std::ranges::find(fieldsOf(kind), column, &Field::name);
    return found == fieldsOf(kind).end() ? column : fieldTitle(kind, found->role);
}

ColumnType columnTypeOf(Role role) {
    using enum Role;
    switch (role) {
    case Person:
    case Other:
        return ColumnType::Person;
    case Device:
        return ColumnType::Identifier;
    case Date:
    case Time:
    case End:
        return ColumnType::Time;
    case Event:
    case Shape:
    case Ring:
        return ColumnType::Integer;
    case Duration:
    case Lat:
    case Lon:
    case X:
    case Y:
        return ColumnType::Real;
    default:
        return role >= Altitude && role <= RotationZ ? ColumnType::Real : ColumnType::Text;
    }
}

QString headerKey(const QString& header) {
    static const QRegularExpression ignored(R"([(\[（].*[)\]）]|[^\p{L}\p{N}])");
    return header.normalized(QString::NormalizationForm_KC).toLower().remove(ignored);
}

} // namespace wayglass
