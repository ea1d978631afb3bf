# The Thai words for the site's titles and the figures' labels, model-written.
# A term that Thai lectures keep in English maps to itself.

# The site
An executable introduction to learning theory: ทฤษฎีการเรียนรู้เบื้องต้น ฉบับรันโค้ดได้
Switch to dark: เปลี่ยนเป็นโหมดมืด
Switch to light: เปลี่ยนเป็นโหมดสว่าง
Home: หน้าแรก
Chapters: บทเรียน
Labs: แล็บ
Reference: ข้อมูลอ้างอิง
Author's manual: คู่มือผู้เขียน

# Shared by several figures
bound: ขอบเขต
Bound: ขอบเขต
chance of failure: โอกาสล้มเหลว
Chance of failure: โอกาสล้มเหลว
empirical risk: ความเสี่ยงเชิงประจักษ์
Empirical risk: ความเสี่ยงเชิงประจักษ์
exact: ค่าแม่นตรง
Exact: ค่าแม่นตรง
guarantee: การรับประกัน
Guarantee: การรับประกัน
Number of examples: จำนวนตัวอย่าง
Number of examples m: จำนวนตัวอย่าง m
objective: ฟังก์ชันจุดประสงค์
probability: ความน่าจะเป็น
Probability: ความน่าจะเป็น
risk: ความเสี่ยง
sample size m: จำนวนตัวอย่าง m
Sample size m: จำนวนตัวอย่าง m
true risk: ความเสี่ยงจริง
True risk: ความเสี่ยงจริง
Truth: ค่าจริง

# Learning from examples
Colour x: สี x
Every rule, fair ties: ทุกกฎ แบบยุติธรรม
Every rule, worst ties: ทุกกฎ แบบแย่ที่สุด
Two rules, worst ties: สองกฎ แบบแย่ที่สุด
Examples: ตัวอย่าง
Hypotheses: Hypothesis
Mean true risk: ความเสี่ยงจริงเฉลี่ย
Perfect: ถูกหมด

# Probably approximately correct
Accuracy ε: ความแม่นยำ ε
Chance of looking perfect: โอกาสที่จะดูไร้ที่ติ
Fair ties: ตัดสินเสมอแบบยุติธรรม
Its true risk: ความเสี่ยงจริงของมัน
No exponential: ไม่ใช้เอกซ์โพเนนเชียล
One bad hypothesis: Hypothesis ที่แย่ตัวเดียว
Size asked for: จำนวนที่กำหนด
The theorem: ทฤษฎีบท
Your m: m ที่เลือก

# Rectangles and conjunctions
errors: ตอบผิด
every strip is hit: มีตัวอย่างตกในทุกแถบ
the top strip is missed: ไม่มีตัวอย่างในแถบบน
negative: ตัวอย่างลบ
positive: ตัวอย่างบวก
target: เป้าหมาย
tightest box: กรอบที่เล็กที่สุด

# Learning with noise
ERM fails: ERM ล้มเหลว
ERM's choice: ERM เลือก
best in H: ดีที่สุดใน H
fixed pundit: นักทายที่เลือกไว้ก่อน
"some estimate\nis far off": "ค่าประมาณบางค่า\nคลาดไปมาก"
threshold t: ขีดแบ่ง t
winner: ผู้ชนะ

# No free lunch
average: ค่าเฉลี่ย
contrary: Contrary
nearest: Nearest
expected risk: ความเสี่ยงคาดหมาย
half are wrong: ผิดครึ่งหนึ่ง
label changes in the target: จำนวนครั้งที่เป้าหมายเปลี่ยนป้ายกำกับ
lower bound: ขอบเขตล่าง
point x: จุด x
share of points unseen: สัดส่วนจุดที่ไม่เคยเห็น

# Two kinds of error
approximation: approximation
approximation error: approximation error
error: error
estimation: estimation
estimation error: estimation error
label: ป้ายกำกับ
least sum: ผลรวมต่ำสุด
level i: ระดับ i
mean error: error เฉลี่ย

# Structural risk minimization
SRM: SRM
SRM's choice: SRM เลือก
best level: ระดับที่ดีที่สุด
comparator's risk: ความเสี่ยงตัวเปรียบเทียบ
hold-out: hold-out
level: ระดับ
level chosen: ระดับที่เลือก
level of the comparator: ระดับของตัวเปรียบเทียบ
level term: พจน์ระดับ
penalty: ค่าปรับ
share of samples: สัดส่วนของชุดตัวอย่าง
simulated: ผลการจำลอง
size term: พจน์ขนาด
their sum: ผลรวม

# Regularization
counting mistakes: นับครั้งที่ตอบผิด
logistic loss: logistic loss
mean of random samples: เฉลี่ยจากชุดตัวอย่างสุ่ม
minimum: ค่าต่ำสุด
our sample: ชุดตัวอย่างของเรา
scale t: ตัวคูณ t
training error: training error

# The VC dimension
All labellings: กำกับป้ายทุกแบบ
Boxed in: ถูกกรอบล้อม
Convex sets: เซตนูน
Crossing: ไขว้กัน
Dichotomies: จำนวน dichotomy
Half-planes: ครึ่งระนาบ
Number of points m: จำนวนจุด m
One inside: จุดหนึ่งอยู่ข้างใน
Polynomial bound: ขอบเขตพหุนาม
Rectangles: สี่เหลี่ยม
Sauer's bound: ขอบเขตของ Sauer

# VC bounds
"Allowed: δ": "ยอมให้ได้: δ"
An error is seen: เห็นจุดที่ผิด
Both errors hide: จุดที่ผิดซ่อนอยู่ทั้งคู่
Finite, agnostic: คลาสจำกัด agnostic
Finite, realizable: คลาสจำกัด realizable
Four strips: สี่แถบ
Ghost: ชุดเงา
Sample: ชุดตัวอย่าง
Truly needed: ที่ต้องใช้จริง
VC bound: ขอบเขต VC
VC, agnostic: VC แบบ agnostic
VC, formula: VC ตามสูตร
VC, theorem: VC ตามทฤษฎีบท

# Probability refresher
mean: ค่าเฉลี่ย
number of sixes: จำนวนครั้งที่ออกหก
tail: หาง
