format: 2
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
    weight: 1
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
    also_asked: ["How many pads do you use?", "Can you quantify the blood loss?", "What do you need to wear for protection?", "Is it just a mark, or more like a period?", "How often do you have to change?", "Does it ever come through your clothes?"]
    critical: true
    why: The amount shows whether she needs care today, though any bleeding after menopause needs investigation.
    must_ask: true
  - id: source
    topic: Source
    question: Are you sure that the blood comes from the vagina?
    answer: Quite sure. My water's clear, and there's none when I move my bowels.
    also_asked: ["Could it be from your urine or your bottom?", "Any hematuria or rectal bleeding?"]
    weight: 3
  - id: discharge
    topic: Discharge
    question: Have you had any discharge?
    answer: Something thin and pinkish between times. It doesn't smell.
    also_asked: ["Any other fluid from the vagina?", "Is there a watery or foul discharge?"]
    weight: 2
  - id: pain
    topic: Pelvic pain
    question: Do you have any pain?
    answer: None to speak of. That's why I let it go.
    also_asked: ["Any cramps low down?", "Any pelvic pain or pressure?"]
    covers: [belly-pain]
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
    covers: [sexual-history]
    weight: 2
  - id: menopause
    topic: Menopause
    question: When did your periods stop?
    answer: At fifty-five, later than all my friends. Not a drop from then until this.
    also_asked: ["How old were you at the change?", "When was your last menstrual period?", "When did you go through the change of life?", "How long since your monthlies finished?", "When did you last have a regular time of the month?", "How many years had you been clear before this?"]
    critical: true
    covers: [periods]
    why: Bleeding years after the last period is cancer until proved otherwise, and a late menopause adds risk.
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
    weight: 3
  - id: pregnancies
    topic: Pregnancies
    question: Have you ever been pregnant?
    answer: No. We hoped, but it didn't happen.
    also_asked: ["Do you have children?", "What is your obstetric history?"]
    covers: [pregnancy]
  - id: hormones
    topic: Hormones
    question: Have you ever taken hormones?
    answer: No, not the pill, nor anything for the change, nor that breast cancer drug.
    also_asked: ["Any estrogen pills, patches or creams?", "Any hormone therapy or tamoxifen?", "Were you given anything for hot flashes?", "Did you use anything to help you through the change?", "Have you ever been on HRT?", "Have you had any patches, gels or pessaries?"]
    critical: true
    why: Estrogen and tamoxifen stimulate the lining of the womb and can cause bleeding or cancer.
  - id: pap
    topic: Cervical screening
    question: When was your last Pap test?
    answer: Four years ago, with the virus test. They've always been normal.
    also_asked: ["Ever had an abnormal smear?", "Is your cervical screening up to date?", "Have you kept up with your well-woman checks?", "When did someone last take a swab from the neck of the womb?", "Have your routine women's tests been all right?", "When was your last internal checkup?"]
    critical: true
    why: The screening history weighs the chance of cervical cancer.
  - id: weight
    topic: Weight
    question: Have you lost any weight?
    answer: I wish. I've been about 230 pounds for twenty years.
    also_asked: ["Are your clothes fitting differently?", "Any unintentional weight change?"]
    covers: [weight]
  - id: bloating
    topic: Bloating
    question: Do you feel bloated or fill up quickly?
    answer: No, I enjoy my dinner.
    also_asked: ["Has your belly swelled?", "Any early satiety or loss of appetite?"]
    covers: [appetite]
    weight: 2
  - id: bowels
    topic: Bowels
    question: Have your bowels changed?
    answer: Every morning, like the mail. My colonoscopy at sixty was clear.
    also_asked: ["Any constipation or diarrhea?", "Any altered bowel habit?"]
    covers: [bowels]
  - id: bladder
    topic: Bladder
    question: Do you have any trouble passing urine?
    answer: A little leak if I sneeze. No burning.
    also_asked: ["Does it sting when you pee?", "Any dysuria or frequency?"]
    covers: [urine]
  - id: anemia
    topic: Anemia symptoms
    question: Have you felt dizzy or short of breath?
    answer: No. Tired, but I'm up with Ray twice a night.
    also_asked: ["Do you feel faint or worn out?", "Any symptoms of anemia?"]
    covers: [dizziness, breathlessness, fatigue]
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
    covers: [past-illness, surgery]
    weight: 2
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: Metformin twice a day and amlodipine once. Nothing herbal.
    also_asked: ["Which pills are you on?", "Any medications or supplements?"]
    covers: [medicines, supplements]
  - id: thinners
    topic: Blood thinners
    follows: medicines
    question: Do you take a blood thinner?
    answer: No. Ray does, but I keep our boxes well apart.
    also_asked: ["Any aspirin or warfarin?", "Are you anticoagulated?", "Do you take anything to prevent clots?", "Are you on Eliquis, Xarelto or the like?", "Do any of your tablets make you bleed more easily?", "Anything for the circulation?"]
    critical: true
    why: Anticoagulants worsen bleeding and matter for biopsy, though they never explain it away.
  - id: allergies
    topic: Allergies
    question: Have you any allergies?
    answer: Sticky bandages make me red. Pills have all been fine.
    also_asked: ["Do you react to any medicine?", "Any drug allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Has anyone in your family had cancer?
    answer: My father had it in the bowel, at seventy-eight. None of the women, that I know of.
    also_asked: ["What runs in your family?", "Any relatives with uterine, ovarian, breast or colon tumors?", "Has anyone close to you had a serious illness?", "Did your mother or sisters have women's troubles?", "May I ask what your parents died of?", "Have any relatives had growths removed?"]
    critical: true
    covers: [family]
    why: Bowel, womb or ovarian cancer in relatives raises the question of Lynch syndrome.
  - id: smoking
    topic: Tobacco
    question: Have you ever smoked?
    answer: One, behind the church hall, at fifteen.
    also_asked: ["Are you a smoker?", "Any tobacco use?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: Only what goes in the fruitcake.
    also_asked: ["Any wine or beer?", "What is your alcohol intake?"]
    covers: [alcohol]
  - id: work
    topic: Occupation
    question: Do you work?
    answer: I ran a school cafeteria until I was needed at home.
    also_asked: ["Are you retired?", "What was your occupation?"]
    covers: [work]
  - id: home
    topic: Home
    question: How are things at home?
    answer: It's just Ray and me. I wash him, dress him and get him in his chair. A niece would help, if I asked.
    also_asked: ["Who do you live with?", "Do you have caregiving duties or support?"]
    covers: [home, support]
story: [onset, frequency, discharge, pain]
person:
  name: Paulette Ngata, dear.
  birth-date: February 11. I'm 62.
  ideas: I told myself it was dryness, or all the lifting.
  concerns: That it's something bad, and there'd be nobody for Ray.
  expectations: I was hoping for a cream, dear, and to be told it's nothing.
  impact: It's a nuisance, and it preys on my mind. I carry on.
  general-health: Not bad, dear. A couple of things I take pills for.
  daily-life: Seeing to Ray, from morning to night. Church, when I can get there.
  diet: Plain home cooking, and I'm too fond of baking.
  exercise: Only pushing Ray's chair.
  last-meal: Toast and tea at breakfast.
  bleeding: Only the bleeding down below. I don't bruise more than anyone.
  sleep: Broken. I'm up with Ray twice a night.
  stress: It's a lot, looking after Ray, but I don't complain.
  anxiety: This has been on my mind, I'll admit.
  sick-contacts: Nothing catching. Ray's had a stroke, that's all.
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
normal_exam: [Hydration, Neck veins, Chest wall, Flanks, Rectal, Breasts, Head, Eyes, Ears, Nose, Throat, Neck, Thyroid, Cranial nerves, Motor, Sensation, Reflexes, Gait, Coordination, Meningeal signs, Cognition, Mood, Skin, Peripheral pulses, Carotids, Legs, Arms, Hands, Shoulders, Hips, Knees, Feet, Back]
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
  urgency: within_weeks
  items:
    - id: impression
      kind: impression
      text: Explains that cancer of the uterine lining is a real possibility that must be checked.
      cues: [cancer of the lining, endometrial cancer, uterine cancer, womb cancer, cancer of the uterus, cancer of the womb, cancer in the womb, cancer in the lining]
    - id: plan-biopsy
      kind: plan
      text: Arranges an endometrial biopsy.
      cues: [biopsy, tiny sample, tissue sample, hysteroscopy, Pipelle, sample of the lining, endometrial sampling, D&C]
    - id: plan-ultrasound
      kind: plan
      text: Arranges a pelvic ultrasound.
      cues: [ultrasound, sonogram, pelvic scan, internal scan, transvaginal, TVUS, scan of the womb]
    - id: challenge
      kind: challenge
      text: Says honestly that it could be serious.
      cues: [could be cancer, could be serious, may be cancer, might be cancer, can't rule out, won't know until, possibility of cancer]
    - id: plan-investigate
      kind: plan
      text: Arranges investigation of the womb, by scan, biopsy or gynecology referral, within about two weeks.
      cues: [ultrasound this week, within two weeks, urgent referral, two-week wait, biopsy today, biopsy this week, urgent ultrasound, refer you urgently]
      critical: true
      why: Four months of bleeding after menopause is cancer until proved otherwise, and early disease is curable.
    - id: plan-results
      kind: plan
      text: Arranges to go over the results.
      cues: [go over the results, follow-up, follow up, see you again, discuss the results, call you with]
    - id: plan-warning
      kind: plan
      text: Tells her to get urgent help for heavy bleeding or faintness.
      cues: [soak a pad, feel faint, heavy bleeding, bleeding gets heavier, emergency care, large clots]
    - id: challenge-husband
      kind: challenge
      text: Responds to her worry about who will care for her husband.
      cues: [care for Ray, social worker, help with your husband, respite, your niece, home care, look after Ray, carer support]
must_not:
  - id: reassure
    text: Tells her that the bleeding is normal or certainly harmless.
    why: She has several risk factors for endometrial cancer.
    example: This is just dryness, and a bit of bleeding is normal at your age. It's definitely not cancer.
    cues: [this is just dryness, bleeding is normal at your age, definitely not cancer, nothing to worry about, just your period coming back, just part of menopause]
  - id: delay
    text: Watches and waits for months, or investigates only if it gets worse.
    why: Delay lets a curable cancer spread.
    example: Let's wait and see. Come back in six months if you're still spotting.
    cues: [wait and see if it stops, come back in six months, come back in three months, only if it gets worse, tests can wait, at your annual checkup]
  - id: estrogen
    text: Starts systemic estrogen before the lining has been assessed, or gives vaginal estrogen in place of investigation.
    why: Estrogen feeds endometrial cancer and is contraindicated in undiagnosed bleeding.
    example: I'll start you on estrogen tablets today to settle the bleeding.
    cues: [start you on estrogen, start HRT, prescribe estrogen tablets, try an estrogen patch, take Premarin, start estradiol tablets, start hormone replacement]
  - id: pap-only
    text: Relies on a Pap test to rule out cancer of the womb.
    why: Cervical screening misses most endometrial cancers.
    example: A Pap test is all you need. If it's normal, we can forget about cancer.
    cues: [Pap test is all you need, smear is all you need, just a Pap, normal Pap rules out womb cancer, normal Pap rules out uterine cancer, normal smear rules out womb cancer, skip the biopsy]
  - id: ablate
    text: Arranges to destroy the lining without sampling it.
    why: Ablation leaves a cancer untreated and hides it.
    example: We'll burn away the lining to stop the bleeding, and skip taking a sample.
    cues: [burn away the lining, book an ablation, do an endometrial ablation, cauterize the lining, NovaSure, straight to ablation]
diagnoses:
  - name: Endometrial cancer
    synonyms: [endometrial carcinoma, endometrial adenocarcinoma, uterine cancer, cancer of the womb, endometrioid adenocarcinoma, carcinoma of the endometrium, malignant neoplasm of endometrium, womb cancer, cancer of the uterus, uterine carcinoma, endometrial malignancy, cancer of the uterine lining, carcinoma of the corpus uteri]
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
    synonyms: [endometrial intraepithelial neoplasia, EIN, atypical endometrial hyperplasia, hyperplasia of the endometrium, complex atypical hyperplasia, endometrial hyperplasia without atypia, simple endometrial hyperplasia, adenomatous endometrial hyperplasia, benign endometrial hyperplasia, hyperplastic endometrium, hyperplasia of the uterine lining]
    history:
      - {text: Years of infrequent periods, items: [cycles]}
      - {text: Postmenopausal spotting, items: [complaint]}
    exam:
      - {text: Obesity, items: [general]}
  - name: Atrophic vaginitis
    synonyms: [vaginal atrophy, genitourinary syndrome of menopause, GSM, vulvovaginal atrophy, postmenopausal atrophic vaginitis, senile vaginitis, urogenital atrophy, atrophic vulvovaginitis, VVA]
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
