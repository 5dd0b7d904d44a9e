#include "core/privacy/roster_headers.h"

#include "core/model/attribute.h"

#include <QRegularExpression>

namespace wayglass {

namespace {

/// In lower case, with one space between words: "RoomNo." and "room_no" become "room no".
QString wordsOfHeader(const QString& header) {
    static const QRegularExpression boundary(
        R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L})|[^\p{L}\p{N}]+)");
    return header.normalized(QString::NormalizationForm_KC).split(boundary, Qt::SkipEmptyParts).join(' ').toLower();
}

/// Matches one of `words` as a whole, also in the plural, or one of `parts` anywhere.
QRegularExpression headerPattern(const QString& words, const QString& parts) {
    return QRegularExpression("(^| )(" + words + ")s?( |$)|" + parts);
}

} // namespace

HeaderMeaning meaningOfHeader(const QString& header) {
    static const QRegularExpression personal = headerPattern(
        "tel|cell|fax|qq|contact|room|rm|bed|seat|locker|street|zip|postcode|postal|born|dob|bday|lat|lon|lng|latitude|"
        "longitude|mate|friend|buddy|partner|mentor|tutor|teacher|counsell?or|advis[eo]r|supervisor|sibling|parent|"
        "lecturer|instructor|professor|warden|coach|officer|worker|manager|doctor|nurse|by|"
        "guardian|mother|father|spouse|kin|leader|monitor|initial|alias|login|account|card|plate|nom|prénom|prenom|"
        "nombre|apellido|nome|cognome",
        "^(first|last|given|family|middle|preferred|姓|名|氏)$|(room|class|team|flat|house|suite)mate|roomie|wechat|"
        "姓氏|氏名|昵称|室友|好友|朋友|同学|导师|班主任|辅导员|班长|舍长|家长|父亲|母亲|联系|微信|房间|房号|寝室号|"
        "长$|老师|教师|教练|宿管|负责人|宿舍号|床|学号|工号|卡号|账号|地址");
    static const QRegularExpression notes = headerPattern(
        "note|comment|remark|memo|description|detail|reason|medical|medication|health|illness|condition|"
        "counsell?ing|therapy|mental|religion|faith|orientation|sexuality|race|ethnicity|income|hardship|offence|"
        "offense",
        "diagnos|allerg|disabilit|备注|说明|评语|原因|病|健康|诊断|过敏|用药|残疾|"
        "pregnan|psych[io]atr|disciplinary|criminal|politic|心理|贫困|困难|处分|宗教|信仰|民族|政治|怀孕|性取向");
    static const QRegularExpression measure = headerPattern(
        "score|total|sum|point|mark|rating|scale|index|percent|percentile|rank|count|credit|gpa|sat|gre|iq|age|year|"
        "height|weight|hour|minute|openness|conscientiousness|extr[ao]version|agreeableness|neuroticism|loneliness",
        "分$|分数|成绩|绩点|年龄|年份|年级|身高|体重");
    static const QRegularExpression grouping = headerPattern(
        "class|classes|section|group|team|cohort|grade|level|term|semester|dorm|dormitory|hall|house|residence|"
        "building|"
        "floor|campus|major|minor|program|programme|course|degree|subject|faculty|department|dept|school|college|"
        "gender|sex|status|type|category|country|nationality|province|region|state|city|hometown|language|club|sport|"
        "track|stream|cluster|label|habit|personality",
        "^(class|dorm|group|major|building)(id|name|no)$|班|组|级|学期|宿舍|公寓|楼|校区|专业|学院|院系|系$|性别|学历|"
        "类别|类型|国籍|省|籍贯|生源");
    static const QRegularExpression nameOrId = headerPattern("id|uid|netid|no|number", "names?$|名$|号$");
    static const QRegularExpression nothing(
        R"(^(|\p{Latin}|col|column|field|var|variable|attr|attribute|value|data|unnamed|extra|custom|列|字段) ?\d*$)");
    static const QRegularExpression score("( score| rating| scale| count|得分)$");
    const QString words = wordsOfHeader(header);
    // Whatever it is of.
    if (words.contains(score))
        return HeaderMeaning::Measure;
    if (words.contains(notes))
        return HeaderMeaning::Notes;
    if (isHeadedAsIdentifying(header) || words.contains(personal))
        return HeaderMeaning::Personal;
    if (words.contains(measure))
        return HeaderMeaning::Measure;
    // A class has a name and a number too.
    if (words.contains(grouping))
        return HeaderMeaning::Grouping;
    if (words.contains(nameOrId))
        return HeaderMeaning::Personal;
    return words.contains(nothing) ? HeaderMeaning::Nothing : HeaderMeaning::Other;
}

} // namespace wayglass
