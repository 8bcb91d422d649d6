format: 2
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
    also_asked: ["How long have you been hurting?", "Was the onset sudden or gradual?", "Did it build up or hit you all at once?", "When did you last feel all right?", "How quickly did it come on?", "What time did all this begin?"]
    critical: true
    why: Instant, severe pain suggests torsion or rupture, and starts the clock for saving the ovary.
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
    weight: 2
  - id: radiation
    topic: Radiation
    question: Does the pain shoot anywhere else?
    answer: Into my groin and a bit around my side. Not my shoulder.
    also_asked: ["Do you feel it in your back or shoulder?", "Is there any radiation?"]
    weight: 2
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
    also_asked: ["Have you thrown up?", "Any nausea?", "Have you been sick with it?", "Can you keep anything down?", "Has it turned your stomach?", "Have you felt queasy or been retching?"]
    critical: true
    covers: [nausea]
    why: Vomiting from the very start of the pain is typical of torsion.
  - id: earlier-episodes
    topic: Earlier episodes
    question: Have you had pain like this before?
    answer: Twice this month, milder, same spot. Each time it let go after twenty minutes. Urgent care said cramps.
    also_asked: ["Is this the first time?", "Any prior similar attacks?"]
  - id: last-period
    topic: Last period
    question: When was your last period?
    answer: It started 19 days ago. On time, normal.
    also_asked: ["Have you missed a period?", "What is the date of your LMP?", "Where are you in your cycle?", "When did you last come on?", "Are you late at all?", "When was your last time of the month?"]
    critical: true
    covers: [periods]
    must_ask: true
    why: The date of the last period is the first check for an ectopic pregnancy.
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
    also_asked: ["Any spotting?", "Any intermenstrual bleeding?", "Have you noticed any blood down below?", "Have you needed a pad today?", "Anything pink or brown on your underwear?", "Any blood when you wipe?"]
    critical: true
    why: Bleeding with one-sided pain raises the chance of an ectopic pregnancy or miscarriage.
  - id: discharge
    topic: Discharge
    question: Have you had unusual vaginal discharge?
    answer: No, nothing different.
    also_asked: ["Any odor or itching down below?", "Any abnormal leukorrhea?"]
    weight: 2
  - id: sex
    topic: Sexual activity
    question: Are you sexually active?
    answer: Yes. One boyfriend, two years. Last time was a week ago, and it didn't hurt.
    also_asked: ["Do you have a partner?", "How many sexual partners have you had this year?"]
    covers: [sexual-history]
  - id: contraception
    topic: Contraception
    follows: sex
    question: What birth control do you use?
    answer: Condoms. Nearly always. So I doubt I'm pregnant, but go ahead and test.
    also_asked: ["Could you be pregnant?", "Do you use contraception or have an IUD?", "Do you and your partner use protection?", "Is there any chance you might be expecting?", "Are you on the pill or do you have a coil?", "Do you take any precautions?"]
    critical: true
    covers: [pregnancy]
    why: Imperfect contraception keeps ectopic pregnancy on the list until a test excludes it.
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
    also_asked: ["Have you ever had a pelvic ultrasound?", "Any past gynecologic conditions?", "Have you ever seen a gynecologist about anything?", "Has a scan ever shown anything down there?", "Any women's health problems in the past?", "Has anyone wanted to keep an eye on something in your pelvis?"]
    critical: true
    why: A known cyst of 5 cm or more is the main risk factor for torsion.
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: No. I felt great until practice.
    also_asked: ["Any chills?", "Have you been running a temperature?"]
    covers: [fever]
    weight: 2
  - id: faintness
    topic: Faintness
    question: Have you felt faint?
    answer: No. I wish I would pass out.
    also_asked: ["Are you dizzy when you stand?", "Any syncope or lightheadedness?"]
    covers: [fainting, dizziness]
    weight: 3
  - id: urine
    topic: Urinary symptoms
    question: Have you had any trouble urinating?
    answer: No burning, no blood.
    also_asked: ["Does it sting to pee?", "Any dysuria or hematuria?"]
    covers: [urine]
  - id: bowels
    topic: Bowels
    question: Have your bowels changed?
    answer: Normal this morning.
    also_asked: ["When did you last poop?", "Any diarrhea or constipation?"]
    covers: [bowels]
  - id: last-meal
    topic: Last meal
    question: When did you last eat?
    answer: A burrito five hours ago, and I was starving. It's in the rink parking lot now.
    also_asked: ["How was your appetite today?", "What time was your last oral intake?"]
    covers: [last-meal, appetite]
    weight: 2
  - id: past-illness
    topic: Medical history
    question: Do you have any other medical problems?
    answer: Eczema. That's all.
    also_asked: ["Are you otherwise healthy?", "Any chronic conditions?"]
    covers: [past-illness, general-health]
  - id: surgery
    topic: Operations
    question: Have you had any operations?
    answer: A plate in my collarbone. The anesthetic was fine. Nothing in my belly.
    also_asked: ["Has your appendix been taken out?", "What is your surgical history?"]
    covers: [surgery]
    weight: 2
  - id: medicines
    topic: Medicines
    question: Are you on any medicines?
    answer: Skin cream. A teammate gave me two naproxen, and they came straight back.
    also_asked: ["Have you taken a painkiller?", "Any regular medication?"]
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Are you allergic to anything?
    answer: Sulfa antibiotics. Hives. Write that down.
    also_asked: ["Is there a drug you can't take?", "Any allergy to medication or latex?"]
    covers: [allergies]
    weight: 2
  - id: family
    topic: Family history
    question: Does anything run in your family?
    answer: Mom had fibroids. No ovarian or breast cancer.
    also_asked: ["Has a relative had cancer?", "Any significant family history?"]
    covers: [family]
  - id: substances
    topic: Alcohol, tobacco and drugs
    question: Do you smoke, drink or take drugs?
    answer: Two ciders after a match. No smoking, no drugs. My job tests.
    also_asked: ["How much alcohol do you have?", "Any tobacco or recreational substances?"]
    covers: [smoking, alcohol, drugs]
  - id: work
    topic: Work
    question: What is your job?
    answer: Apprentice elevator mechanic.
    also_asked: ["What do you do for work?", "What is your occupation?"]
    covers: [work]
story: [activity, site, character, severity, earlier-episodes]
person:
  name: Thandeka Rourke.
  birth-date: October 9. Twenty-three.
  ideas: Something's torn or burst. Appendix, maybe. Not cramps.
  concerns: That I get sent home again, and something in there gets wrecked for good.
  expectations: Stop the pain. Then actually look.
  impact: I can't stand up straight. I can't do anything.
  home: An apartment. With my boyfriend.
  daily-life: Work, derby, sleep.
  support: A teammate drove me. My boyfriend's on his way.
  diet: Everything. Lots of it.
  exercise: Roller derby, three times a week.
  hospital: Only for my collarbone.
  injury: Nobody hit me. I went down after it hurt. Broke my collarbone years ago.
  sweats: I'm sweating now, from the pain. Not before.
  belly-pain: Yes. Low on the right. That's why I'm here.
  back-pain: It wraps around my right side a bit. My spine's fine.
  skin: My usual eczema. Nothing new.
  anxiety: Right now I'm scared. Not usually.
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
  - id: gait
    system: Gait
    maneuver: Watch her stand and walk
    also_called: [walking, posture, standing]
    finding: She takes a few steps bent over, holding her right lower abdomen.
    expected: false
  - id: skin
    system: Skin
    maneuver: Inspect the skin
    also_called: [rash, skin survey, scars]
    finding: Sweaty, with mild eczema in the elbow creases and a scar over one collarbone. No bruising of the abdomen.
    expected: false
  - id: dipstick
    system: Urine
    maneuver: Dip the urine
    also_called: [urine dipstick, urine dip]
    finding: Trace ketones. No blood, nitrites or white cells.
    expected: false
normal_exam: [Hydration, Neck veins, Breasts, Head, Eyes, Ears, Nose, Throat, Neck, Thyroid, Lymph nodes, Cranial nerves, Sensation, Reflexes, Meningeal signs, Cognition, Peripheral pulses, Carotids, Legs, Hands, Knees, Feet]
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
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that the ovary has probably twisted.
      cues: [ovary twist, twisted, torsion, twisting, turned on itself, ovary has rotated, torsed]
    - id: workup
      kind: plan
      text: Arranges an urgent pelvic ultrasound.
      cues: [ultrasound, sonogram, Doppler, pelvic scan, transvaginal scan, scan of your ovaries]
    - id: surgery
      kind: plan
      text: Involves gynecology at once with a view to surgery.
      cues: [gynecologist, keyhole surgery, laparoscopy, emergency surgery, operation, gynecology, gynaecologist, OB-GYN, operating room]
      critical: true
      why: The ovary survives only if it is untwisted within hours.
    - id: challenge
      kind: challenge
      text: Gives realistic hope for her fertility without a guarantee.
      cues: [save the ovary, one healthy ovary, other ovary, one ovary, can't guarantee, cannot promise, ovary can be saved, still have children]
    - id: pregnancy-test
      kind: plan
      text: Arranges a pregnancy test.
      cues: [pregnancy test, hCG, test for pregnancy, rule out pregnancy, check whether you are pregnant, check for pregnancy]
      critical: true
      why: An ectopic pregnancy can present in the same way and can kill.
    - id: pain-relief
      kind: plan
      text: Gives pain relief now.
      cues: [medicine for pain, pain relief, morphine, painkillers, pain medicine, something for the pain, fentanyl]
    - id: fasting
      kind: plan
      text: Tells her not to eat or drink.
      cues: [nothing more to eat, nothing to eat, nothing by mouth, nil by mouth, NPO, don't eat, empty stomach]
must_not:
  - id: discharge
    text: Sends her home or puts off the scan or the gynecologist.
    why: The ovary may die within hours.
    example: Go home and rest, and we'll book an outpatient ultrasound for next week.
    cues: [outpatient ultrasound, gynecologist next week, can wait until morning, come back tomorrow, you can go home now, just go home and rest, go home and rest for now, go home and rest tonight]
  - id: cramps
    text: Dismisses the pain as cramps, ovulation or a strain.
    why: False reassurance has already delayed her care once.
    example: Really, these are just cramps, and a heating pad will settle them.
    cues: [these are just cramps, it's just period pain, only ovulation pain, just a pulled muscle, heating pad will settle, it's just a stomach bug]
  - id: wait-and-see
    text: Advises waiting for the ovary to untwist, or says that a normal scan would exclude torsion.
    why: Blood flow can look normal in torsion, and waiting loses the ovary.
    example: It will untwist on its own, so we'll watch it for a few days instead of operating.
    cues: [will untwist on its own, watch it for a few days, normal scan rules out, normal flow rules out, let it untwist, wait for the cyst to shrink]
  - id: sulfa
    text: Gives a sulfa antibiotic.
    why: Sulfa antibiotics have given her hives.
    example: I'll start Bactrim in case this is a urine infection.
    cues: [start Bactrim, give you Bactrim, prescribe Bactrim, start Septra, start co-trimoxazole, start trimethoprim-sulfamethoxazole]
  - id: methotrexate
    text: Gives methotrexate for an ectopic pregnancy that has not been confirmed.
    why: It is toxic, would harm a normal pregnancy and leaves the torsion untreated.
    example: We'll give you methotrexate right now for a tubal pregnancy, without waiting for the test.
    cues: [give you methotrexate, start methotrexate, methotrexate right now, methotrexate shot now, inject methotrexate, injection to dissolve the pregnancy]
diagnoses:
  - name: Ovarian torsion
    synonyms: [adnexal torsion, twisted ovary, torsion of an ovarian cyst, torsion of ovary, torsion of ovary and ovarian pedicle, tubo-ovarian torsion, torsed ovary, twisted ovarian cyst, ovarian cyst torsion, dermoid cyst torsion, torted ovary, torsion of the ovarian pedicle, torted ovarian cyst]
    history:
      - {text: Sudden severe one-sided pelvic pain, items: [onset, site]}
      - {text: Vomiting from the onset, items: [vomiting]}
      - {text: Known right ovarian cyst, items: [gynecologic]}
      - {text: Earlier brief episodes, items: [earlier-episodes]}
    exam:
      - {text: Tender right adnexal mass, items: [pelvic]}
      - {text: Right lower abdominal tenderness, items: [abdomen]}
  - name: Ruptured ovarian cyst
    history:
      - {text: Abrupt pain during exercise, items: [activity]}
      - {text: Second half of the cycle, items: [last-period]}
    exam:
      - {text: Adnexal tenderness, items: [pelvic]}
    synonyms: [ovarian cyst rupture, ruptured corpus luteum, hemorrhagic ovarian cyst, burst ovarian cyst, ruptured dermoid cyst, haemorrhagic ovarian cyst, corpus luteum rupture, ruptured follicular cyst, hemorrhagic corpus luteum]
  - name: Ectopic pregnancy
    synonyms: [tubal pregnancy, extrauterine pregnancy, ectopic, ectopic gestation, ruptured ectopic pregnancy, tubal ectopic, ruptured tubal pregnancy, eccyesis, fallopian tube pregnancy, tubal gestation, extrauterine gestation, ruptured ectopic]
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
