id: "37"
title: Sudden pain low on one side
specialty: Emergency medicine
setting: emergency
tags: [reproductive, obgyn]
patient:
  name: Thandeka Rourke
  age: 23
  sex: female
  notes: >-
    Curled on her side, gripping the rail, and answering in bursts between waves of pain. She is blunt and
    has no patience for being told that it is cramps, which has happened to her before. She is frank about sex.
doorway:
  scenario: Thandeka Rourke, a 23-year-old woman, comes to the emergency department with sudden pain in the right side of her pelvis.
  vitals:
    Temperature: 37.0 °C (98.6 °F)
    Heart rate: 108/min, regular
    Respiratory rate: 20/min
    Blood pressure: 126/78 mmHg
    Oxygen saturation: 100% on room air
  tasks:
    - Obtain a focused history.
    - Say which examinations you would do, including any that need a chaperone.
    - Explain your concern and the plan.
    - Give a ranked differential of three.
history:
  - id: complaint
    topic: Presenting complaint
    question: Can you tell me what happened?
    answer: Something's really wrong, low down on the right. And before you say it, this is not cramps.
    also_asked: ["What brings you to the emergency room?", "What's the problem today?"]
  - id: onset
    topic: Onset
    question: When did the pain start?
    answer: Two hours ago. One second nothing, the next I was on the floor.
    also_asked: ["How long have you been hurting?", "Was the onset sudden or gradual?"]
    critical: true
  - id: activity
    topic: Activity at onset
    follows: onset
    question: What were you doing when it began?
    answer: Roller derby practice. A spin stop. Nobody hit me, and I didn't fall until it hurt.
    also_asked: ["Did anything set it off?", "Was there any exertion or trauma?"]
  - id: site
    topic: Site
    question: Where do you feel the pain?
    answer: Deep in here, just inside my right hip bone. It started there and it's stayed there.
    also_asked: ["Put your hand on the worst spot.", "Has the location of the pain shifted?"]
  - id: radiation
    topic: Radiation
    question: Does the pain shoot anywhere else?
    answer: Into my groin and a bit around my side. Not my shoulder.
    also_asked: ["Do you feel it in your back or shoulder?", "Is there any radiation?"]
  - id: character
    topic: Character
    question: How would you describe the pain?
    answer: Like being wrung out. It's always there, and then it surges.
    also_asked: ["Is it steady or does it come in waves?", "What is the character of the pain?"]
  - id: severity
    topic: Severity
    question: How severe is it on a scale of ten?
    answer: Seven between surges. Ten in them.
    also_asked: ["How bad does it get?", "What is your pain score?"]
  - id: modifiers
    topic: Modifying factors
    question: Does anything make it better or worse?
    answer: Curling up helps for about a breath. Standing straight is awful.
    also_asked: ["Is there a comfortable position?", "Any relieving or aggravating factors?"]
  - id: vomiting
    topic: Vomiting
    question: Have you been vomiting?
    answer: Four times. The first was within a minute of the pain.
    also_asked: ["Have you thrown up?", "Any nausea?"]
    critical: true
  - id: earlier-episodes
    topic: Earlier episodes
    question: Have you had pain like this before?
    answer: Twice this month, milder, same spot. Each time it let go after twenty minutes. Urgent care said cramps.
    also_asked: ["Is this the first time?", "Any prior similar attacks?"]
  - id: last-period
    topic: Last period
    question: When was your last period?
    answer: It started 19 days ago. On time, normal.
    also_asked: ["Have you missed a period?", "What is the date of your LMP?"]
    critical: true
  - id: cycles
    topic: Usual cycle
    follows: last-period
    question: Are your periods regular?
    answer: Every 29 days, five days long, one crampy day. I track them.
    also_asked: ["What are your periods usually like?", "Any dysmenorrhea or heavy cycles?"]
  - id: bleeding
    topic: Vaginal bleeding
    question: Do you have any vaginal bleeding now?
    answer: No. I checked.
    also_asked: ["Any spotting?", "Any intermenstrual bleeding?"]
    critical: true
  - id: discharge
    topic: Discharge
    question: Have you had unusual vaginal discharge?
    answer: No, nothing different.
    also_asked: ["Any odor or itching down below?", "Any abnormal leukorrhea?"]
  - id: sex
    topic: Sexual activity
    question: Are you sexually active?
    answer: Yes. One boyfriend, two years. Last time was a week ago, and it didn't hurt.
    also_asked: ["Do you have a partner?", "How many sexual partners have you had this year?"]
  - id: contraception
    topic: Contraception
    follows: sex
    question: What birth control do you use?
    answer: Condoms. Nearly always. So I doubt I'm pregnant, but go ahead and test.
    also_asked: ["Could you be pregnant?", "Do you use contraception or have an IUD?"]
    critical: true
  - id: pregnancies
    topic: Obstetric history
    question: Have you ever been pregnant?
    answer: Never, and never tried. I want to, someday.
    also_asked: ["Do you have children?", "Any previous ectopic, miscarriage or fertility treatment?"]
  - id: infections
    topic: Sexual infections
    question: Have you ever had a sexually transmitted infection?
    answer: No. We both tested clear when we got together.
    also_asked: ["Ever had chlamydia or gonorrhea?", "Any history of pelvic inflammatory disease?"]
  - id: gynecologic
    topic: Gynecologic history
    question: Have you ever had a cyst or another problem with your ovaries?
    answer: A scan last spring found a cyst on the right, five centimeters. Dermoid, I think. I moved and never got the repeat.
    also_asked: ["Have you ever had a pelvic ultrasound?", "Any past gynecologic conditions?"]
    critical: true
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: No. I felt great until practice.
    also_asked: ["Any chills?", "Have you been running a temperature?"]
  - id: faintness
    topic: Faintness
    question: Have you felt faint?
    answer: No. I wish I would pass out.
    also_asked: ["Are you dizzy when you stand?", "Any syncope or lightheadedness?"]
  - id: urine
    topic: Urinary symptoms
    question: Have you had any trouble urinating?
    answer: No burning, no blood.
    also_asked: ["Does it sting to pee?", "Any dysuria or hematuria?"]
  - id: bowels
    topic: Bowels
    question: Have your bowels changed?
    answer: Normal this morning.
    also_asked: ["When did you last poop?", "Any diarrhea or constipation?"]
  - id: last-meal
    topic: Last meal
    question: When did you last eat?
    answer: A burrito five hours ago, and I was starving. It's in the rink parking lot now.
    also_asked: ["How was your appetite today?", "What time was your last oral intake?"]
  - id: past-illness
    topic: Medical history
    question: Do you have any other medical problems?
    answer: Eczema. That's all.
    also_asked: ["Are you otherwise healthy?", "Any chronic conditions?"]
  - id: surgery
    topic: Operations
    question: Have you had any operations?
    answer: A plate in my collarbone. The anesthetic was fine. Nothing in my belly.
    also_asked: ["Has your appendix been taken out?", "What is your surgical history?"]
  - id: medicines
    topic: Medicines
    question: Are you on any medicines?
    answer: Skin cream. A teammate gave me two naproxen, and they came straight back.
    also_asked: ["Have you taken a painkiller?", "Any regular medication?"]
  - id: allergies
    topic: Allergies
    question: Are you allergic to anything?
    answer: Sulfa antibiotics. Hives. Write that down.
    also_asked: ["Is there a drug you can't take?", "Any allergy to medication or latex?"]
  - id: family
    topic: Family history
    question: Does anything run in your family?
    answer: Mom had fibroids. No ovarian or breast cancer.
    also_asked: ["Has a relative had cancer?", "Any significant family history?"]
  - id: substances
    topic: Alcohol, tobacco and drugs
    question: Do you smoke, drink or take drugs?
    answer: Two ciders after a match. No smoking, no drugs. My job tests.
    also_asked: ["How much alcohol do you have?", "Any tobacco or recreational substances?"]
  - id: work
    topic: Work
    question: What is your job?
    answer: Apprentice elevator mechanic.
    also_asked: ["What do you do for work?", "What is your occupation?"]
exam:
  - id: general
    system: General appearance
    maneuver: Assess distress, color and perfusion
    also_called: [general look, capillary refill, signs of shock]
    finding: Sweating, restless and retching. Her hands are warm, with brisk refill and no pallor.
    reason: Internal bleeding from an ectopic pregnancy or a cyst would show as shock.
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen and groins and test for peritonism
    also_called: [belly, rebound tenderness, McBurney point, abdominal palpation]
    finding: Marked tenderness low on the right, below McBurney point, with voluntary guarding. No rebound, Rovsing sign or hernia.
    reason: Locates the pain and looks for peritonitis or appendicitis.
    critical: true
  - id: pelvic
    system: Pelvic
    maneuver: With consent and a chaperone, do speculum and bimanual examinations
    also_called: [bimanual exam, speculum, vaginal exam, adnexa, gynecologic exam]
    finding: The cervix is closed, with no blood or discharge. The uterus is of normal size. A very tender mass of about 7 cm fills the right adnexa. The left is normal.
    reason: Looks for an adnexal mass, bleeding and pelvic infection.
    critical: true
  - id: flanks
    system: Back
    maneuver: Tap over both kidneys
    also_called: [CVA tenderness, flank percussion, renal angle]
    finding: No costovertebral tenderness.
    reason: Waves of pain running to the groin could be a ureteral stone.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiac, heart sounds, cardiovascular]
    finding: Fast and regular, without murmurs.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Auscultate the chest
    also_called: [chest, respiratory, breath sounds]
    finding: Quick, shallow breaths; clear throughout.
    expected: false
challenge:
  question: Whatever this is, tell me straight. Will I still be able to have kids?
  sample_answer: >-
    Most likely, yes. If the ovary has twisted, the surgeon's aim is to save the ovary, and this early
    that is usually possible, though I can't guarantee it. If it did have to be removed, one healthy
    ovary is enough for most women to become pregnant.
closure:
  sample: >-
    I believe you. This is not cramps, and I can see how much it hurts. I think the cyst has made your
    right ovary twist, cutting down its blood flow. You'll get medicine for pain and nausea through a
    vein now. We need a pregnancy test, because a pregnancy in the tube can feel the same, and an urgent
    ultrasound. I'm calling the gynecologist while those are done, since a scan can miss this. You will
    probably need keyhole surgery within hours to untwist the ovary and deal with the cyst, so have
    nothing more to eat or drink. Is there anything else you want to know?
  items:
    - id: impression
      kind: impression
      text: Explains that the ovary has probably twisted.
      cues: [ovary twist, twisted, torsion, twisting]
    - id: workup
      kind: plan
      text: Arranges a pregnancy test and urgent pelvic ultrasound.
      cues: [pregnancy test, ultrasound, hCG, sonogram]
    - id: surgery
      kind: plan
      text: Calls gynecology at once for likely surgery.
      cues: [gynecologist, keyhole surgery, laparoscopy, emergency surgery, operation]
    - id: challenge
      kind: challenge
      text: Says that the ovary can often be saved, and that pregnancy is possible with one, without a guarantee.
      cues: [save the ovary, one healthy ovary, other ovary, one ovary, can't guarantee]
diagnoses:
  - name: Ovarian torsion
    synonyms: [adnexal torsion, twisted ovary, torsion of an ovarian cyst]
    history:
      - {text: Sudden severe one-sided pelvic pain, items: [onset, site]}
      - {text: Vomiting from the onset, items: [vomiting]}
      - {text: Known right ovarian cyst, items: [gynecologic]}
      - {text: Earlier brief episodes, items: [earlier-episodes]}
    exam:
      - {text: Tender right adnexal mass, items: [pelvic]}
      - {text: Right lower abdominal tenderness, items: [abdomen]}
  - name: Ruptured ovarian cyst
    synonyms: [ovarian cyst rupture, ruptured corpus luteum, hemorrhagic ovarian cyst]
    history:
      - {text: Abrupt pain during exercise, items: [activity]}
      - {text: Second half of the cycle, items: [last-period]}
    exam:
      - {text: Adnexal tenderness, items: [pelvic]}
  - name: Ectopic pregnancy
    synonyms: [tubal pregnancy, extrauterine pregnancy]
    history:
      - {text: Inconsistent condom use, items: [contraception]}
      - {text: One-sided pelvic pain, items: [site, complaint]}
    exam:
      - {text: Adnexal mass, items: [pelvic]}
      - {text: Tachycardia, items: [doorway, heart]}
other_diagnoses:
  - {name: Appendicitis, synonyms: [acute appendicitis]}
  - {name: Ureteral stone, synonyms: [kidney stone, renal colic, nephrolithiasis]}
  - {name: Tubo-ovarian abscess, synonyms: [TOA]}
  - {name: Pelvic inflammatory disease, synonyms: [PID]}
tests:
  - {id: hcg, name: Pregnancy test, also_called: [hCG, beta-hCG], result: "Serum hCG under 2 IU/L."}
  - {id: ultrasound, name: Pelvic ultrasound with Doppler, also_called: [transvaginal ultrasound, TVUS], result: "The right ovary is 8 cm and edematous, with a 6 cm dermoid and a whirled pedicle. Venous flow is absent and arterial flow reduced. Trace free fluid."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, hemoglobin], result: "Hemoglobin 13.1 g/dL, white cells 11,200/µL, platelets 275,000/µL."}
  - {id: urinalysis, name: Urinalysis, also_called: [UA, urine dipstick], result: "Trace ketones. No blood, nitrites or white cells."}
  - {id: blood-type, name: Type and screen, also_called: [blood group, Rh type], result: "B positive, no antibodies."}
  - {id: swabs, name: Chlamydia and gonorrhea test, also_called: [NAAT, STI swabs], result: "Both negative."}
