#include "core/model/personal_names.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringList>

namespace wayglass {

namespace {

bool isCommonLatinName(const QString& word) {
    static const QStringList listed =
        QString(
            "aaron adam ahmed aisha alex alexander ali alice amanda amelia amy ana andrea andrew ann anna anne "
            "anthony barbara ben benjamin bob brian carlos carol charles charlotte chloe chris christopher claire dan "
            "daniel david elena elizabeth ella emily emma eric ethan eva eve fatima frank george grace hannah harry "
            "helen henry isabella ivan jack jacob james jan jane jason jennifer jessica john jose joseph joshua juan "
            "julia karen kate kevin laura leo liam linda lisa lucas lucy luis maria mark mary matthew mia michael "
            "mohammed muhammad noah olga oliver olivia omar patricia paul peter priya rachel rahul richard robert "
            "ryan sam samuel sara sarah sofia sophia sophie steven susan thomas tom william yuki zoe adams allen "
            "anderson baker brown campbell clark davies davis diaz evans fernandez garcia gonzalez harris hernandez "
            "ivanov jackson johnson jones khan kim kumar lee lewis lopez martin martinez miller moore muller müller "
            "nguyen patel perez roberts robinson rodriguez rossi sanchez sato schmidt sharma silva singh smith suzuki "
            "tanaka taylor thompson walker williams wilson wright chen gao guo huang li lin liu luo wang wei wu xu "
            "yang zhang zhao zheng zhou zhu")
            .split(' ');
    static const QSet<QString> names(listed.begin(), listed.end());
    return names.contains(word.toLower());
}

/// A common surname with up to two characters, or a given name made of the characters that are common in those.
bool isCommonChineseName(const QString& text) {
    static const QRegularExpression name(
        "^([王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕"
        "丁任沈姚卢姜崔钟谭陆汪范廖贾夏韦付邹孟熊秦邱尹薛闫段雷侯陶贺顾毛郝龚邵钱張劉陳楊黃趙吳]\\p{Han}{0,2}|"
        "[伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀英霞平刚桂华玲婷浩宇轩欣怡梓涵子鹏飞雪慧俊建国志]{1,2})$");
    return text.contains(name);
}

} // namespace

bool looksLikePersonalName(const QString& text) {
    static const QRegularExpression shape(R"(^\p{L}[\p{L}.'’-]*(,? \p{L}[\p{L}.'’-]*){0,3}$)");
    static const QRegularExpression separator("[ ,.]+");
    static const QRegularExpression title(R"(^(Dr|Mr|Mrs|Ms|Miss|Mx|Prof|Professor)\.? |.(老师|教授|先生|女士)$)");
    if (!text.contains(shape) || namesPlaceOrGroup(text))
        return false;
    const QStringList words = text.split(separator, Qt::SkipEmptyParts);
    return text.contains(title) || isCommonChineseName(text) || isCommonLatinName(words.first()) ||
           isCommonLatinName(words.last());
}

bool namesPlaceOrGroup(const QString& text) {
    static const QRegularExpression word(
        R"((^|[^a-z])(class|group|section|team|year|grade|level|cohort|dorm|dormitory|house|block|building|tower|court|)"
        R"(college|school|faculty|department|campus|library|cent(er|re)|lab|gym|canteen|residence)($|[^a-z])|)"
        R"(\S hall\b|.[班级楼栋舍苑园馆堂院系区组]$|专业$|公寓)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(word);
}

} // namespace wayglass
