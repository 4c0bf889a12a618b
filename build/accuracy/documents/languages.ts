// A short office notice in each language. `#` stands for a number, and `@` for a name in Latin letters.

export interface Language {
  fonts: string[];
  title: string;
  sentences: string[];
  rightToLeft?: boolean;
  /** The zero of its own digits. */
  zero?: string;
}

const EUROPEAN = ['DejaVu Serif', 'DejaVu Sans', 'Noto Serif', 'Noto Sans', 'Liberation Serif', 'FreeSerif'];

const language = (fonts: string[], title: string, sentences: string, rest: Partial<Language> = {}): Language => ({
  fonts,
  title,
  sentences: sentences.split(/\s*\|\s*/),
  ...rest,
});

export const LANGUAGES: Record<string, Language> = {
  de: language(
    EUROPEAN,
    'Änderung der Öffnungszeiten',
    `Die Lieferung umfaßt # Kisten für das größere Lager. | Bitte prüfen Sie die Rechnung innerhalb von # Tagen. |
    Für Rückfragen steht die Geschäftsstelle zur Verfügung. | Die Geräte müssen gemäß @ geprüft werden. | Während des Umbaus bleibt die Straße gesperrt.`,
  ),
  fr: language(
    EUROPEAN,
    'Avis aux employés',
    `La livraison comprend # boîtes destinées à l’entrepôt. | Veuillez régler la facture dans un délai de # jours. |
    Le maître d’œuvre a reçu les pièces hier à midi. | Les appareils sont contrôlés selon @ chaque été. | L’accès à la façade reste fermé jusqu’à Noël.`,
  ),
  pl: language(
    EUROPEAN,
    'Ogłoszenie dla pracowników',
    `Dostawa obejmuje # skrzyń dla głównego składu. | Prosimy zapłacić fakturę w ciągu # dni. |
    Zarząd spółki przyjął sprawozdanie bez zastrzeżeń. | Urządzenia są sprawdzane według @ każdej jesieni. | Wejście od ulicy Źródlanej będzie zamknięte.`,
  ),
  tr: language(
    EUROPEAN,
    'Çalışanlara duyuru',
    `Teslimat ana depo için # sandık içerir. | Lütfen faturayı # gün içinde ödeyiniz. |
    Yıllık bakım sırasında ışıklar kapalı kalacaktır. | Cihazlar @ standardına göre sınanır. | İşçilerin başvuruları yarın değerlendirilecek.`,
  ),
  lv: language(
    EUROPEAN,
    'Paziņojums darbiniekiem',
    `Piegādē ir # kastes galvenajai noliktavai. | Lūdzu, apmaksājiet rēķinu # dienu laikā. |
    Inženieris pārbaudīja enerģijas skaitītāju un ģeneratoru. | Ierīces pārbauda saskaņā ar @ katru gadu. | Ceļš gar ēku būs slēgts līdz ziemai.`,
  ),
  vi: language(
    ['Noto Serif', 'Noto Sans', 'DejaVu Sans'],
    'Thông báo cho nhân viên',
    `Lô hàng gồm # thùng được chuyển đến kho chính. | Vui lòng thanh toán hóa đơn trong vòng # ngày. |
    Văn phòng sẽ đóng cửa để sửa chữa vào tuần tới. | Thiết bị được kiểm tra theo @ mỗi năm. | Mọi thắc mắc xin gửi về phòng kế toán.`,
  ),
  ru: language(
    EUROPEAN,
    'Объявление для сотрудников',
    `Поставка включает # ящиков для главного склада. | Просим оплатить счёт в течение # дней. |
    Заявки принимаются в бухгалтерии до конца месяца. | Приборы проверяются по @ каждый год. | Здание будет закрыто на время ремонта.`,
  ),
  sr: language(
    EUROPEAN,
    'Обавештење за запослене',
    `Испорука обухвата # сандука за главно складиште. | Молимо да рачун буде плаћен у року од # дана. |
    Због обнове библиотека ће бити затворена у суботу. | Уређаји се проверавају према @ сваке године. | Одбор је одобрио буџет без примедби.`,
  ),
  el: language(
    EUROPEAN,
    'Ανακοίνωση προς το προσωπικό',
    `Η παράδοση περιλαμβάνει # κιβώτια για την αποθήκη. | Παρακαλούμε να εξοφλήσετε το τιμολόγιο σε # ημέρες. |
    Το γραφείο θα μείνει κλειστό λόγω εργασιών. | Οι συσκευές ελέγχονται κατά @ κάθε χρόνο. | Οι αιτήσεις υποβάλλονται στο λογιστήριο.`,
  ),
  // These fonts lack the breathings, so those letters come from another.
  'el-polyton': language(
    ['Nimbus Roman', 'Nimbus Sans', 'P052', 'Noto Serif'],
    'Ἀνακοίνωσις πρὸς τὸ προσωπικόν',
    `Ἡ παράδοσις περιλαμβάνει # κιβώτια διὰ τὴν ἀποθήκην. | Τὸ τιμολόγιον ἐξοφλεῖται ἐντὸς # ἡμερῶν. |
    Τὸ γραφεῖον θὰ μείνῃ κλειστὸν ἕνεκα ἐργασιῶν. | Αἱ συσκευαὶ ἐλέγχονται κατὰ @ ἑκάστην ἄνοιξιν. | Αἱ αἰτήσεις ὑποβάλλονται εἰς τὸ λογιστήριον.`,
  ),
  he: language(
    ['Noto Sans Hebrew', 'Noto Serif Hebrew', 'DejaVu Sans'],
    'הודעה לעובדים',
    `המשלוח כולל # ארגזים עבור המחסן הראשי. | נא לשלם את החשבונית בתוך # ימים. |
    המשרד יהיה סגור בשבוע הבא (בגלל שיפוצים). | המכשירים נבדקים לפי @ בכל שנה. | בקשות יש להגיש למחלקת הכספים, עד סוף החודש.`,
    { rightToLeft: true },
  ),
  ar: language(
    ['Noto Naskh Arabic', 'Noto Sans Arabic', 'DejaVu Sans'],
    'إعلان للموظفين',
    `تشمل الشحنة # صندوقا للمخزن الرئيسي. | يرجى دفع الفاتورة خلال # يوما. |
    سيغلق المكتب في الأسبوع القادم (بسبب الإصلاحات). | تفحص الأجهزة وفق @ في كل سنة. | تقدم الطلبات إلى قسم المحاسبة، قبل نهاية الشهر.`,
    { rightToLeft: true, zero: '٠' },
  ),
  fa: language(
    ['Noto Naskh Arabic', 'Noto Sans Arabic', 'DejaVu Sans'],
    'اطلاعیه برای کارکنان',
    `این محموله شامل # جعبه برای انبار اصلی است. | لطفا صورتحساب را ظرف # روز پرداخت کنید. |
    دفتر در هفته آینده برای تعمیر بسته خواهد بود. | هر دستگاه طبق @ آزمایش شده است. | پیش از پایان ماه درخواست خود را بفرستید.`,
    { rightToLeft: true, zero: '۰' },
  ),
  hi: language(
    ['Noto Sans Devanagari', 'Noto Serif Devanagari'],
    'कर्मचारियों के लिए सूचना',
    `इस खेप में मुख्य गोदाम के लिए # पेटियाँ हैं। | कृपया बिल का भुगतान # दिनों के भीतर करें। |
    मरम्मत के कारण कार्यालय अगले सप्ताह बंद रहेगा। | उपकरणों की जाँच @ के अनुसार प्रति वर्ष होती है। | किसी भी शिकायत की स्थिति में वित्त विभाग को लिखिए।`,
  ),
  th: language(
    ['Noto Sans Thai', 'Noto Serif Thai', 'Noto Looped Thai'],
    'ประกาศสำหรับพนักงาน',
    `สินค้าจำนวน # กล่องจะส่งไปที่คลังหลัก | กรุณาชำระเงินภายใน # วัน |
    สำนักงานจะปิดทำการเพื่อซ่อมท่อน้ำในสัปดาห์หน้า | อุปกรณ์ผ่านการตรวจสอบตาม @ เป็นประจำทุกปี | โปรดยื่นคำร้องที่ฝ่ายบัญชีก่อนสิ้นเดือนนี้`,
  ),
  ja: language(
    ['Noto Serif CJK JP', 'Noto Sans CJK JP'],
    '社員へのお知らせ',
    `今回の荷物は#箱で、本社の倉庫に届きます。 | 請求書は#日以内にお支払いください。 |
    来週は工事のため、事務所を閉めます。 | 機器は毎年、決められた方法で検査しています。 | 申込書はサービスセンターで受け付けます。`,
  ),
  zh: language(
    ['Noto Serif CJK SC', 'Noto Sans CJK SC'],
    '员工通知',
    `本批货物共#箱，将送往总仓库。 | 请在#天内支付发票金额。 |
    办公室下周因维修暂停开放。 | 设备每年按照 @ 进行检查。 | 申请表请于月底前交到财务部门。`,
  ),
  ko: language(
    ['Noto Serif CJK KR', 'Noto Sans CJK KR'],
    '직원 안내문',
    `이번 화물은 모두 #상자이며 본사 창고로 배송됩니다. | 청구서는 #일 이내에 결제해 주십시오. |
    다음 주에는 공사로 사무실을 닫습니다. | 장비는 매년 @ 기준에 따라 검사합니다. | 신청서는 월말까지 회계 부서에 제출하십시오.`,
  ),
};
