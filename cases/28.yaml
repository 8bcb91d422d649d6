id: "28"
title: Spotting years after menopause
specialty: Obstetrics and gynecology
setting: clinic
tags: [reproductive, obgyn]
patient:
  name: Paulette Ngata
  age: 62
  sex: female
  notes: >-
    Warm and private, and calls everyone "dear". She looks after her husband and has put off coming
    because there is nobody to take her place. She relaxes if the doctor explains why a personal
    question matters.
doorway:
  scenario: Paulette Ngata, a 62-year-old woman, comes to the clinic with vaginal spotting years after menopause.
  vitals:
    Temperature: 36.7 °C (98.1 °F)
    Heart rate: 80/min, regular
    Respiratory rate: 16/min
    Blood pressure: 138/84 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused gynecologic history.
    - Say what you would examine and why.
    - Discuss the possible causes and the next steps.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What brings you in today?
    answer: It's probably nothing, dear. I've had a little bleeding down below, and I thought I was done with all that.
    also_asked: ["How can I help?", "What is the reason for your visit?"]
  - id: onset
    topic: Onset
    question: When did you first notice the bleeding?
    answer: Four months back. I know, I should have come.
    also_asked: ["How long has it been going on?", "When was the onset of spotting?"]
  - id: frequency
    topic: Frequency
    follows: onset
    question: How often does it happen?
    answer: It was every few weeks. Now it's three or four days in a week.
    also_asked: ["Is it coming more often?", "Is it intermittent or continuous?"]
  - id: amount
    topic: Amount
    question: How heavy is the bleeding?
    answer: A liner usually does for the day. Last week it was red and I needed a proper pad. No clots.
    also_asked: ["How many pads do you use?", "Can you quantify the blood loss?"]
    critical: true
  - id: source
    topic: Source
    question: Are you sure that the blood comes from the vagina?
    answer: Quite sure. My water's clear, and there's none when I move my bowels.
    also_asked: ["Could it be from your urine or your bottom?", "Any hematuria or rectal bleeding?"]
  - id: discharge
    topic: Discharge
    question: Have you had any discharge?
    answer: Something thin and pinkish between times. It doesn't smell.
    also_asked: ["Any other fluid from the vagina?", "Is there a watery or foul discharge?"]
  - id: pain
    topic: Pelvic pain
    question: Do you have any pain?
    answer: None to speak of. That's why I let it go.
    also_asked: ["Any cramps low down?", "Any pelvic pain or pressure?"]
  - id: dryness
    topic: Dryness
    question: Do you have vaginal dryness or itching?
    answer: A bit dry, for years now. No itch.
    also_asked: ["Are you sore down there?", "Any vulvar irritation?"]
  - id: sex
    topic: Sexual activity
    question: Are you sexually active?
    answer: Not for three years, since Ray's stroke. There's only ever been Ray.
    also_asked: ["Do you bleed after sex?", "Any postcoital bleeding or new partners?"]
  - id: menopause
    topic: Menopause
    question: When did your periods stop?
    answer: At fifty-five, later than all my friends. Not a drop from then until this.
    also_asked: ["How old were you at the change?", "When was your last menstrual period?"]
    critical: true
  - id: menarche
    topic: First period
    question: How old were you when your periods began?
    answer: Eleven.
    also_asked: ["When did you get your first period?", "What was your age at menarche?"]
  - id: cycles
    topic: Past cycles
    follows: menarche
    question: Were your periods regular?
    answer: Never. Four or five a year. One doctor said something about cysts on the ovaries.
    also_asked: ["Did they come every month?", "Any history of irregular cycles or PCOS?"]
  - id: pregnancies
    topic: Pregnancies
    question: Have you ever been pregnant?
    answer: No. We hoped, but it didn't happen.
    also_asked: ["Do you have children?", "What is your obstetric history?"]
  - id: hormones
    topic: Hormones
    question: Have you ever taken hormones?
    answer: No, not the pill, nor anything for the change, nor that breast cancer drug.
    also_asked: ["Any estrogen pills, patches or creams?", "Any hormone therapy or tamoxifen?"]
    critical: true
  - id: pap
    topic: Cervical screening
    question: When was your last Pap test?
    answer: Four years ago, with the virus test. They've always been normal.
    also_asked: ["Ever had an abnormal smear?", "Is your cervical screening up to date?"]
    critical: true
  - id: weight
    topic: Weight
    question: Have you lost any weight?
    answer: I wish. I've been about 230 pounds for twenty years.
    also_asked: ["Are your clothes fitting differently?", "Any unintentional weight change?"]
  - id: bloating
    topic: Bloating
    question: Do you feel bloated or fill up quickly?
    answer: No, I enjoy my dinner.
    also_asked: ["Has your belly swelled?", "Any early satiety or loss of appetite?"]
  - id: bowels
    topic: Bowels
    question: Have your bowels changed?
    answer: Every morning, like the mail. My colonoscopy at sixty was clear.
    also_asked: ["Any constipation or diarrhea?", "Any altered bowel habit?"]
  - id: bladder
    topic: Bladder
    question: Do you have any trouble passing urine?
    answer: A little leak if I sneeze. No burning.
    also_asked: ["Does it sting when you pee?", "Any dysuria or frequency?"]
  - id: anemia
    topic: Anemia symptoms
    question: Have you felt dizzy or short of breath?
    answer: No. Tired, but I'm up with Ray twice a night.
    also_asked: ["Do you feel faint or worn out?", "Any symptoms of anemia?"]
  - id: bruising
    topic: Bleeding tendency
    question: Do you bruise or bleed easily?
    answer: No more than anyone.
    also_asked: ["Any nosebleeds or bleeding gums?", "Any bleeding disorder?"]
  - id: past-illness
    topic: Past illness
    question: What health conditions do you have?
    answer: Sugar diabetes for ten years, and blood pressure. I've never had an operation or radiation.
    also_asked: ["Are you treated for anything?", "What is your medical and surgical history?"]
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: Metformin twice a day and amlodipine once. Nothing herbal.
    also_asked: ["Which pills are you on?", "Any medications or supplements?"]
  - id: thinners
    topic: Blood thinners
    follows: medicines
    question: Do you take a blood thinner?
    answer: No. Ray does, but I keep our boxes well apart.
    also_asked: ["Any aspirin or warfarin?", "Are you anticoagulated?"]
    critical: true
  - id: allergies
    topic: Allergies
    question: Have you any allergies?
    answer: Sticky bandages make me red. Pills have all been fine.
    also_asked: ["Do you react to any medicine?", "Any drug allergies?"]
  - id: family
    topic: Family history
    question: Has anyone in your family had cancer?
    answer: My father had it in the bowel, at seventy-eight. None of the women, that I know of.
    also_asked: ["What runs in your family?", "Any relatives with uterine, ovarian, breast or colon tumors?"]
    critical: true
  - id: smoking
    topic: Tobacco
    question: Have you ever smoked?
    answer: One, behind the church hall, at fifteen.
    also_asked: ["Are you a smoker?", "Any tobacco use?"]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: Only what goes in the fruitcake.
    also_asked: ["Any wine or beer?", "What is your alcohol intake?"]
  - id: work
    topic: Occupation
    question: Do you work?
    answer: I ran a school cafeteria until I was needed at home.
    also_asked: ["Are you retired?", "What was your occupation?"]
  - id: home
    topic: Home
    question: How are things at home?
    answer: It's just Ray and me. I wash him, dress him and get him in his chair. A niece would help, if I asked.
    also_asked: ["Who do you live with?", "Do you have caregiving duties or support?"]
exam:
  - id: speculum
    system: Vulva, vagina and cervix
    maneuver: With consent and a chaperone, inspect the vulva and pass a speculum
    also_called: [speculum exam, pelvic exam, cervix]
    finding: Normal vulva. Slightly thin, pale vaginal walls with no bleeding point. The cervix looks healthy, and dark blood is coming through the os.
    reason: Shows where the blood comes from and whether there is a visible lesion.
    critical: true
  - id: bimanual
    system: Uterus and adnexa
    maneuver: Do a bimanual examination
    also_called: [bimanual exam, uterine size, adnexal palpation]
    finding: The uterus is slightly bulky, mobile and not tender. No adnexal mass is felt.
    reason: An enlarged or fixed uterus or an ovarian mass would change the work-up.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Palpate for masses and test for fluid
    also_called: [abdominal exam, belly, ascites]
    finding: Soft and painless. No mass, enlarged liver or shifting dullness.
    reason: Looks for a pelvic mass or signs of spread.
  - id: nodes
    system: Lymph nodes
    maneuver: Feel the groins and above the collarbones
    also_called: [inguinal nodes, supraclavicular nodes, lymphadenopathy]
    finding: No enlarged nodes.
    reason: Gynecologic cancers may spread to these nodes.
  - id: general
    system: General appearance
    maneuver: Check for pallor and bruising, and measure body mass index
    also_called: [general look, BMI, conjunctivae]
    finding: Obese, with a body mass index of 38. Good color and no bruises.
    reason: Assesses blood loss, and obesity as a source of estrogen.
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [heart sounds, cardiac exam, cardiovascular]
    finding: Two normal sounds in a steady rhythm.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Percuss and listen to the chest
    also_called: [breath sounds, chest exam, respiratory]
    finding: Resonant and clear at the bases.
    expected: false
challenge:
  question: Is it something bad, dear? Because I can't be ill. Who would see to my husband?
  sample_answer: >-
    It could be cancer, and I won't know until we have the sample. If it is, this kind is usually found
    early and often cured by an operation. You've carried a lot alone, and our social worker can arrange
    care for Ray while we look after you.
closure:
  sample: >-
    Mrs. Ngata, I know it wasn't easy to come, and I'm glad you did. The blood is coming from inside
    the womb. Often the cause is harmless, such as a small growth or thin tissue. But in your case
    I'm concerned about cancer of the lining of the womb, and we need to find out soon. I'd like an
    internal ultrasound this week and a biopsy, which means taking a tiny sample through a thin tube.
    It causes cramps for a few minutes. We'll go over the results together within two weeks; do bring
    someone. If you soak a pad in an hour or feel faint, get emergency care. What questions do you
    have?
  items:
    - id: impression
      kind: impression
      text: Explains that cancer of the uterine lining is a real possibility that must be checked.
      cues: [cancer of the lining, endometrial cancer, uterine cancer, womb cancer, cancer of the uterus]
    - id: plan-biopsy
      kind: plan
      text: Arranges an endometrial biopsy.
      cues: [biopsy, tiny sample, tissue sample, hysteroscopy]
    - id: plan-ultrasound
      kind: plan
      text: Arranges a pelvic ultrasound.
      cues: [ultrasound, sonogram, pelvic scan, internal scan]
    - id: challenge
      kind: challenge
      text: Says honestly that it could be serious, and responds to her worry about her husband.
      cues: [care for Ray, social worker, help with your husband, respite, could be cancer]
diagnoses:
  - name: Endometrial cancer
    synonyms: [endometrial carcinoma, endometrial adenocarcinoma, uterine cancer, cancer of the womb]
    history:
      - {text: Recurrent postmenopausal bleeding, items: [complaint, frequency]}
      - {text: Never pregnant, items: [pregnancies]}
      - {text: Late menopause, items: [menopause]}
      - {text: Diabetes, items: [past-illness]}
    exam:
      - {text: Blood coming through the cervical os, items: [speculum]}
      - {text: Bulky uterus, items: [bimanual]}
      - {text: Obesity, items: [general]}
  - name: Endometrial hyperplasia
    synonyms: [endometrial intraepithelial neoplasia, EIN]
    history:
      - {text: Years of infrequent periods, items: [cycles]}
      - {text: Postmenopausal spotting, items: [complaint]}
    exam:
      - {text: Obesity, items: [general]}
  - name: Atrophic vaginitis
    synonyms: [vaginal atrophy, genitourinary syndrome of menopause, GSM]
    history:
      - {text: Vaginal dryness, items: [dryness]}
    exam:
      - {text: Thin pale vaginal walls, items: [speculum]}
other_diagnoses:
  - {name: Endometrial polyp, synonyms: [uterine polyp]}
  - {name: Endometrial atrophy, synonyms: [atrophic endometrium]}
  - {name: Cervical cancer, synonyms: [cervical carcinoma]}
tests:
  - {id: ultrasound, name: Transvaginal ultrasound, also_called: [pelvic ultrasound, TVUS], result: "Irregular, vascular endometrium 17 mm thick (normal 4 mm or less). Small, normal ovaries."}
  - {id: biopsy, name: Endometrial biopsy, also_called: [Pipelle, endometrial sampling], result: "Endometrioid adenocarcinoma, grade 1. Mismatch repair proteins are retained."}
  - {id: cytology, name: Cervical cytology and HPV, also_called: [Pap test, smear], result: "No squamous abnormality. High-risk HPV not detected."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "Hemoglobin 12.4 g/dL, MCV 86 fL, platelets 301,000/µL."}
  - {id: urinalysis, name: Urinalysis, also_called: [UA, urine dipstick], result: "A catheter specimen shows no blood or white cells."}
  - {id: a1c, name: Hemoglobin A1c, also_called: [HbA1c], result: "7.6%."}
