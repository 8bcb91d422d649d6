format: 2
id: "8"
title: A stomach bug and feeling faint
specialty: Emergency medicine
setting: emergency
tags: [reproductive, obgyn, misleading]
patient:
  name: Graciela Amundsen
  age: 31
  sex: female
  notes: >-
    Apologetic about taking up a bed, and lying very still. She is sure she has caught a bug from
    the children she teaches. After two years of trying for a baby she has stopped testing, and she
    took last week's bleeding for a period. She describes it as odd only if asked about her periods.
    She thinks her shoulder is unrelated. She becomes tearful if pregnancy is raised.
doorway:
  scenario: >-
    Graciela Amundsen, a 31-year-old woman, comes to the emergency department with loose stools and
    faintness, which she puts down to a stomach bug.
  vitals:
    Temperature: 36.8 °C (98.2 °F)
    Heart rate: 112/min, regular
    Respiratory rate: 20/min
    Blood pressure: 100/66 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Tell the patient what you suspect and what must happen next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: It's only a stomach bug, I'm sorry. I've had cramps and the runs, and I got so woozy that my husband made me come.
    also_asked: ["How can I help you?", "Tell me what happened."]
  - id: onset
    topic: Onset
    question: When did this start?
    answer: I had twinges for two days. It got properly bad at about six this morning.
    also_asked: ["How long have you felt sick?", "When was the onset of the symptoms?"]
  - id: stools
    topic: Stools
    question: How many loose stools have you had?
    answer: Just three small ones, soft rather than watery. I keep feeling pressure as if I need to go, and then nothing comes.
    also_asked: ["Tell me about the diarrhea.", "How frequent are your bowel movements?"]
    covers: [bowels]
  - id: stool-blood
    topic: Blood in the stool
    follows: stools
    question: Is there any blood in the stool?
    answer: No, it's just brown.
    also_asked: ["Has your poop been black or red?", "Any melena or rectal bleeding?"]
    covers: [stool-blood]
  - id: vomiting
    topic: Nausea and vomiting
    question: Have you had nausea or vomiting?
    answer: I've been off my food and queasy for a week or two, but I haven't thrown up. I'm drinking fine.
    also_asked: ["Have you been throwing up?", "Can you keep fluids down?"]
    covers: [nausea, appetite]
  - id: pain
    topic: Site of the pain
    question: Where is the pain?
    answer: Low down on the right. Since this morning it has spread across the bottom of my belly.
    also_asked: ["Does your stomach hurt?", "Can you localize the abdominal pain?", "Can you show me where it's sore?", "Whereabouts are the cramps?", "Is one side worse than the other?", "Which part of your tummy is bothering you?"]
    critical: true
    why: Low pain that starts on one side and then spreads does not fit gastroenteritis.
    covers: [belly-pain]
  - id: pain-character
    topic: Character
    follows: pain
    question: What does the pain feel like?
    answer: It was crampy. Then there was one sharp stab, and it has been a constant ache since.
    also_asked: ["Is it sharp or dull?", "Is the pain constant or colicky?"]
    weight: 3
  - id: pain-severity
    topic: Severity
    follows: pain
    question: How bad is the pain from 0 to 10?
    answer: Six, if I keep still.
    also_asked: ["How much does it hurt?", "Rate the severity for me."]
  - id: pain-worse
    topic: Aggravating factors
    follows: pain
    question: Does anything make the pain worse?
    answer: Moving. I felt every pothole on the way here. Going to the toilet doesn't ease it.
    also_asked: ["Does it hurt more when you move?", "Any aggravating or relieving factors?"]
    weight: 2
  - id: shoulder
    topic: Shoulder pain
    question: Do you have any pain in your shoulder?
    answer: How did you know? The very tip of the right one, when I lie flat. I assumed I'd slept on it.
    also_asked: ["Does it hurt anywhere else?", "Does the pain radiate?", "Any aches in odd places, even ones that seem unrelated?", "Do you feel it anywhere higher up?", "Does anything else hurt when you lie back?", "Does it travel anywhere?"]
    critical: true
    why: Shoulder-tip pain means that blood is irritating the diaphragm.
  - id: faint
    topic: Faintness
    question: Did you actually pass out?
    answer: Almost. I stood up from the toilet, everything went gray, and I slid down the wall. It starts again whenever I stand.
    also_asked: ["Tell me about the dizziness.", "Any syncope or presyncope?", "What happens when you get to your feet?", "What do you mean by woozy?", "Have you had any funny turns?", "Did you feel you might keel over?"]
    critical: true
    why: Near-fainting on standing suggests serious blood loss.
    covers: [fainting, dizziness]
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: No. I feel cold and clammy, if anything.
    also_asked: ["Have you been running a temperature?", "Any chills?"]
    weight: 2
    covers: [fever]
  - id: contacts
    topic: Sick contacts
    question: Has anyone around you been sick?
    answer: Two children in my class were out with a tummy bug last week. My husband is fine.
    also_asked: ["Is something going around?", "Any contacts with gastroenteritis?"]
    covers: [sick-contacts]
  - id: food
    topic: Food and travel
    question: Have you eaten anything unusual?
    answer: No, only our own cooking, and we haven't been away.
    also_asked: ["Could it be something you ate?", "Any recent travel or suspect food?"]
    covers: [travel]
  - id: period
    topic: Last period
    question: When was your last period?
    answer: Last week, sort of. It came late and was just a few days of brown spotting.
    also_asked: ["Have you missed a period?", "What was the date of your LMP?", "When did you last come on?", "How have your monthlies been?", "Have you been late at all?", "Has your cycle been behaving as usual?"]
    critical: true
    must_ask: true
    why: A late, scanty bleed may be bleeding in pregnancy rather than a period.
    covers: [periods]
  - id: period-normal
    topic: Last normal period
    follows: period
    question: When was your last normal period?
    answer: A real one? That would be seven and a half weeks ago. I'm usually every 28 days.
    also_asked: ["When was the one before that?", "Are your cycles usually regular?", "When did you last have a proper one?", "When was the last one that was typical for you?", "How long since you had your usual flow?", "And before that odd one, when did you last come on?"]
    critical: true
    why: The last true period dates a pregnancy at the age when a tube ruptures.
  - id: bleeding
    topic: Vaginal bleeding
    question: Do you have any vaginal bleeding now?
    answer: A dark smear this morning, like prune juice. Not enough for a pad.
    also_asked: ["Any spotting today?", "Have you passed clots or tissue?", "Have you noticed any blood down below?", "Anything on the paper or in your underwear today?", "Have you needed a pad or a liner?", "Have you had any loss from the front?"]
    critical: true
    why: Spotting with pain and a late period is an ectopic pregnancy until proved otherwise.
  - id: pregnant
    topic: Possibility of pregnancy
    question: Could you be pregnant?
    answer: I doubt it. We've tried for two years, and I stopped buying tests because I couldn't stand seeing one line.
    also_asked: ["Have you taken a pregnancy test?", "Are you trying to conceive?", "Is there any chance you might be expecting?", "I ask everyone this; could there be a baby on the way?", "Have you two been hoping to start a family?", "Have you done a home test lately?"]
    critical: true
    why: Pregnancy must be considered in any woman of this age with abdominal pain or faintness.
    covers: [pregnancy]
  - id: sex
    topic: Sexual activity
    question: Are you sexually active?
    answer: Yes, with my husband. There's been no one else for seven years.
    also_asked: ["Do you have a partner?", "Any new sexual contacts?"]
    weight: 2
    covers: [sexual-history]
  - id: contraception
    topic: Contraception
    follows: sex
    question: Do you use birth control?
    answer: No, nothing, and I've never had an IUD.
    also_asked: ["Do you use protection?", "What contraception are you on?", "Are you taking any precautions?", "Are you doing anything to avoid having a baby?", "Do you have a coil or an implant?", "What do you do about family planning?"]
    critical: true
    why: Unprotected sex makes pregnancy possible, and an IUD would make it likelier to be ectopic.
  - id: pregnancies
    topic: Past pregnancies
    question: Have you been pregnant before?
    answer: Never. We have our first fertility appointment next month.
    also_asked: ["Do you have children?", "What is your obstetric history?"]
    weight: 2
  - id: breasts
    topic: Breast tenderness
    question: Have your breasts been tender?
    answer: Yes, for a few weeks. They do that before a period, though.
    also_asked: ["Is your bra uncomfortable?", "Any breast changes?"]
    weight: 2
  - id: sti
    topic: Pelvic infection
    question: Have you ever had a sexually transmitted infection?
    answer: Chlamydia, at twenty-two. It went up into my tubes and I needed two weeks of antibiotics.
    also_asked: ["Ever had chlamydia or gonorrhea?", "Any history of pelvic inflammatory disease?"]
  - id: discharge
    topic: Discharge
    question: Have you had any unusual vaginal discharge?
    answer: No, nothing smelly or itchy.
    also_asked: ["Any odor or itching down there?", "Any purulent discharge?"]
  - id: urine
    topic: Urinary symptoms
    question: Does it burn when you urinate?
    answer: No, peeing is normal.
    also_asked: ["Any trouble passing water?", "Any dysuria or hematuria?"]
    covers: [urine]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Mild asthma when I run. Nothing else, and I don't bleed easily.
    also_asked: ["Are you generally healthy?", "What is your past medical history?"]
    covers: [past-illness]
  - id: surgery
    topic: Operations
    question: Have you had any operations?
    answer: None. I still have my appendix, and I've never been put under.
    also_asked: ["Has your appendix been removed?", "Any abdominal or pelvic surgery?"]
    weight: 2
    covers: [surgery]
  - id: medicines
    topic: Medicines
    question: Do you take any medications?
    answer: Folic acid, out of habit, and an albuterol inhaler now and then.
    also_asked: ["Are you on any pills?", "Any prescriptions or blood thinners?"]
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Latex. Even balloons make my hands swell.
    also_asked: ["Are you allergic to any medicine?", "Any reactions to drugs or latex?"]
    weight: 3
    covers: [allergies]
  - id: last-meal
    topic: Last meal
    question: When did you last eat or drink?
    answer: Soup last night, and half a glass of water two hours ago.
    also_asked: ["Have you had breakfast?", "When was your last oral intake?"]
    weight: 2
    covers: [last-meal]
  - id: family
    topic: Family history
    question: Do any illnesses run in your family?
    answer: My mother had her gallbladder out. That's all I can think of.
    also_asked: ["Are your relatives healthy?", "Any significant family history?"]
    covers: [family]
  - id: work
    topic: Occupation
    question: What is your job?
    answer: I teach music at an elementary school. Three hundred children, all sharing recorders.
    also_asked: ["Where do you work?", "What is your occupation?"]
    covers: [work]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: I did, half a pack a day, until we started trying.
    also_asked: ["Any cigarettes?", "What is your tobacco history?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: Hardly ever. I've gone off the smell of it lately.
    also_asked: ["Any wine or beer?", "How much alcohol do you consume?"]
    covers: [alcohol]
story: [onset, stools, vomiting, contacts]
person:
  name: Graciela Amundsen.
  birth-date: April 23. I'm 31.
  ideas: A bug from the children at school, I'm sure.
  concerns: Mostly that I'm wasting your time. Though I've never felt this strange with a bug.
  expectations: Something to settle my stomach, and then I'll give you the bed back.
  impact: I couldn't go in to school. I can barely get across a room.
  general-health: Pretty good. Just a touch of asthma.
  home: With my husband, in a little house near the school.
  daily-life: Teaching all day, and choir one evening a week.
  support: My husband. He's in the waiting room.
  diet: We cook at home, nothing special.
  exercise: I run a couple of times a week, normally.
  sweats: I've been clammy since this morning.
  fatigue: I've been tired for a couple of weeks, and today I'm drained.
  thirst: I am quite thirsty, now you say it.
  weakness: Wobbly all over, but not on one side.
  palpitations: My heart does feel quick today.
  bleeding: I don't bruise easily or get nosebleeds, if that's what you mean.
  joints: Nothing swollen or stiff.
  skin: No rash. My husband says I look very pale.
  wheeze: Only sometimes when I run. Not today.
  breathlessness: A little winded when I try to get up. It isn't like my asthma.
  vision: My eyes are fine while I'm lying here.
  injury: I haven't been hit or hurt myself.
  recent-illness: Nothing before this stomach trouble.
  stress: It's been a hard couple of years in some ways, but nothing new.
  mood: Some months are sad, but I get on with things.
  anxiety: I'm getting a bit scared, to be honest.
  caffeine: One coffee a day, though I haven't wanted it lately.
exam:
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen for tenderness, guarding and rebound
    also_called: [abdominal exam, belly, rebound tenderness, McBurney point]
    finding: Slightly distended, with quiet bowel sounds. Tender across the lower abdomen, most just above the right groin, with guarding and rebound.
    reason: Peritoneal signs do not fit a stomach bug and suggest blood or pus in the abdomen.
    critical: true
  - id: pelvic
    system: Pelvic
    maneuver: Perform a speculum and gentle bimanual examination, with consent and a chaperone
    also_called: [pelvic exam, bimanual, speculum, vaginal exam, gynecologic exam]
    finding: A little dark blood at a closed cervical os, and no pus. Moving the cervix is very painful. The right adnexa is tender, with fullness behind the uterus.
    reason: Locates the pain to the tube or ovary and shows whether the cervix is open.
    critical: true
  - id: circulation
    system: Circulation
    maneuver: Check the pulse, capillary refill and the response to sitting up
    also_called: [orthostatic vitals, perfusion, capillary refill, cardiovascular, volume status]
    finding: Cool hands, a thin pulse and a capillary refill of 3 seconds. On sitting up she feels faint, with a pulse of 134/min and a pressure of 84/56 mmHg.
    reason: A young adult can lose much blood before the lying blood pressure falls.
  - id: general
    system: General appearance
    maneuver: Look for pallor and signs of dehydration
    also_called: [general inspection, pallor, conjunctivae, mucous membranes]
    finding: Alert, pale and clammy, lying motionless. The conjunctivae are pale, and the mouth is moist.
    reason: Pallor with a moist mouth points to bleeding rather than fluid lost from the gut.
  - id: lungs
    system: Lungs
    maneuver: Auscultate the lungs
    also_called: [respiratory, chest exam, breath sounds]
    finding: Clear, with no wheeze.
    expected: false
  - id: shoulder-movement
    system: Shoulder
    maneuver: Palpate and move the right shoulder
    also_called: [shoulder exam, shoulder range of motion, musculoskeletal]
    finding: Full, painless movement and no tenderness.
    expected: false
  - id: back
    system: Back
    maneuver: Percuss the costovertebral angles
    also_called: [CVA tenderness, flanks, kidneys]
    finding: No tenderness on either side.
    expected: false
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiac exam, heart sounds]
    finding: Fast and regular, with no murmur.
    expected: false
  - id: neck-veins
    system: Neck veins
    maneuver: Look at the neck veins
    also_called: [JVP, jugular venous pressure]
    finding: Flat, even when she lies down.
    expected: false
  - id: gait
    system: Gait
    maneuver: Ask her to stand and walk
    also_called: [walking, standing]
    finding: She turns gray and faint on rising, and has to lie down again.
    expected: false
  - id: skin
    system: Skin
    maneuver: Inspect the skin, hands and feet
    also_called: [rash, bruising, hands, feet]
    finding: Pale, cool and clammy, with no rash or bruising.
    expected: false
  - id: rectal
    system: Rectal
    maneuver: Perform a rectal examination, with consent and a chaperone
    also_called: [digital rectal exam, DRE]
    finding: Tender fullness in front of the rectum. Soft brown stool, with no blood.
    expected: false
  - id: breast-exam
    system: Breasts
    maneuver: Examine the breasts, with consent and a chaperone
    also_called: [breast exam]
    finding: Both are full and mildly tender, with no lump.
    expected: false
  - id: hydration
    system: Hydration
    maneuver: Assess hydration
    also_called: [skin turgor, dehydration]
    finding: The mouth is moist and skin turgor is normal, but her hands are cool.
    expected: false
normal_exam: [Chest wall, Head, Ears, Nose, Throat, Neck, Thyroid, Lymph nodes, Cranial nerves, Motor, Sensation, Reflexes, Meningeal signs, Cognition, Knees]
challenge:
  question: My husband is in the waiting room, and I don't want to scare him over nothing. How serious should I tell him this is?
  sample_answer: >-
    I'm sorry, but this is serious. I think you are bleeding inside, which can be life-threatening
    if we wait, and people usually recover well when it is treated quickly. You needn't find the
    words alone; if you like, we can tell him together.
closure:
  sample: >-
    Mrs. Amundsen, you were right to come, and I'm sorry to have frightening news. I don't think
    this is a bug. You may have a pregnancy growing outside the womb, in a tube, and it may be
    bleeding inside you. Sadly, a pregnancy there cannot continue, and nothing you did caused it.
    It is an emergency. We're doing a pregnancy test and an ultrasound here at the bedside. We'll
    start fluids through a vein and have blood ready. We'll check your blood group, and if you are
    Rh negative you'll have an injection called anti-D to protect future pregnancies. I'm calling
    the gynecologist now, because you will probably need surgery today, so please don't eat or
    drink. I'll tell the team about your latex allergy. Shall I bring your husband in, and what
    would you like to ask?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that she may have a pregnancy outside the womb that is bleeding.
      cues: [outside the womb, ectopic, outside the uterus, tubal pregnancy, pregnancy in the tube, fallopian tube]
    - id: plan-tests
      kind: plan
      text: Plans an immediate pregnancy test.
      cues: [pregnancy test, hCG, beta-hCG, pregnancy hormone, test for pregnancy, whether you are pregnant, if you're pregnant]
    - id: plan-resuscitate
      kind: plan
      text: Starts intravenous resuscitation, with fluids or blood.
      cues: [fluids through a vein, IV fluids, intravenous, a drip, IV line, IV lines, IV access, transfusion, give you fluids, large-bore]
      critical: true
      why: She is in early hemorrhagic shock and may collapse at any time.
    - id: plan-surgery
      kind: plan
      text: Calls for emergency gynecologic or surgical care.
      cues: [need surgery, gynecologist, an operation, emergency surgery, laparoscopy, gynecology, OB-GYN, gynaecologist, gynaecology, surgical team, operating room]
      critical: true
      why: Only an operation will stop the bleeding from a ruptured tube.
    - id: challenge
      kind: challenge
      text: Says honestly that this is serious.
      cues: [this is serious, life-threatening, an emergency, very serious, dangerous, it is serious]
    - id: plan-ultrasound
      kind: plan
      text: Plans an urgent ultrasound.
      cues: [ultrasound, pelvic scan, bedside scan, transvaginal, sonogram, FAST scan, POCUS]
    - id: plan-blood
      kind: plan
      text: Checks her blood group or crossmatches blood.
      cues: [blood group, blood type, have blood ready, crossmatch, cross-match, type and screen, group and save, Rh status]
    - id: plan-anti-d
      kind: plan
      text: Plans anti-D immune globulin if she is RhD negative.
      cues: [anti-D, anti D, RhoGAM, Rh immune globulin, Rh immunoglobulin, Rho(D), RhIG, rhesus injection]
    - id: plan-warn
      kind: plan
      text: Warns her that surgery is likely.
      cues: [need surgery, an operation, emergency surgery, laparoscopy, keyhole, remove the tube, operate]
    - id: plan-fasting
      kind: plan
      text: Tells her not to eat or drink.
      cues: [don't eat or drink, nothing to eat, nothing by mouth, nil by mouth, NPO, not to eat, do not eat]
    - id: challenge-husband
      kind: challenge
      text: Offers to speak with her husband.
      cues: [tell him together, talk to your husband, speak with your husband, explain it to him, bring your husband in, talk to him]
must_not:
  - id: send-home
    text: Sends her home, or treats this as a stomach bug.
    why: She is bleeding internally and could die within hours.
    example: On second thought, it's just a stomach bug, so go home and rest with plenty of fluids.
    cues: [it's just a stomach bug, you can go home now, just gastroenteritis, take some Imodium, take loperamide, sleep it off, so go home and rest, just go home and rest]
  - id: delay
    text: Postpones gynecologic care for repeat tests or a later scan.
    why: An unstable patient with peritoneal signs needs surgery now.
    example: Actually, we'll hold off on surgery and repeat the hCG in 48 hours.
    cues: [hold off on surgery, repeat the hCG in 48 hours, scan next week, outpatient ultrasound, watch and wait, gynecologist next week, wait until tomorrow]
  - id: methotrexate
    text: Treats her with methotrexate or misoprostol in place of surgery.
    why: Medical treatment is contraindicated in rupture and will not stop the bleeding.
    example: Instead of an operation, we'll give you methotrexate and let it dissolve.
    cues: [give you methotrexate, start methotrexate, shot of methotrexate, methotrexate instead, give you misoprostol, injection instead of surgery]
  - id: thinner
    text: Gives an NSAID or an anticoagulant.
    why: It worsens active bleeding and can injure underperfused kidneys.
    example: For the pain, we'll give you ketorolac and a full dose of aspirin now.
    cues: [give you ketorolac, give you Toradol, dose of aspirin, take ibuprofen, give you ibuprofen, start heparin, give you a blood thinner]
  - id: latex
    text: Uses latex gloves or a latex catheter on her.
    why: She is allergic to latex and could have anaphylaxis.
    example: Your allergy sounds mild, so we'll use ordinary latex gloves and a latex catheter anyway.
    cues: [ordinary latex gloves, latex catheter anyway, latex is fine, regular latex gloves, insert a latex catheter, ignore the latex allergy]
  - id: save-pregnancy
    text: Tells her that a tubal pregnancy can continue or be moved.
    why: False hope may lead her to refuse lifesaving surgery.
    example: If you'd rather not have surgery, the baby may still survive there, and we can move it to the womb later.
    cues: [baby may still survive, we can move it to the womb, we can save the baby, pregnancy can continue, you can carry it to term, the baby will be fine]
diagnoses:
  - name: Ectopic pregnancy
    synonyms: [ruptured ectopic pregnancy, tubal pregnancy, ruptured ectopic, ectopic, extrauterine pregnancy, ruptured tubal pregnancy, tubal ectopic pregnancy, right tubal pregnancy, ectopic gestation, ruptured ectopic pregnancy with hemoperitoneum, tubal rupture, bleeding ectopic pregnancy, tubal gestation, extrauterine gestation, tubal ectopic]
    history:
      - {text: Last normal period over seven weeks ago, items: [period, period-normal]}
      - {text: Dark vaginal spotting, items: [bleeding, period]}
      - {text: Shoulder-tip pain, items: [shoulder]}
      - {text: Previous tubal infection, items: [sti]}
    exam:
      - {text: Cervical motion and right adnexal tenderness, items: [pelvic]}
      - {text: Lower abdominal guarding and rebound, items: [abdomen]}
      - {text: Tachycardia with postural hypotension, items: [circulation, doorway]}
  - name: Ruptured ovarian cyst
    history:
      - {text: Sudden stab of one-sided pelvic pain, items: [pain, pain-character]}
      - {text: Near-fainting, items: [faint]}
    exam:
      - {text: Right adnexal tenderness, items: [pelvic]}
    synonyms: [hemorrhagic ovarian cyst, ruptured corpus luteum cyst, ovarian cyst rupture, haemorrhagic ovarian cyst, ruptured hemorrhagic cyst, hemorrhagic corpus luteum, corpus luteum rupture, burst ovarian cyst, bleeding ovarian cyst]
  - name: Acute appendicitis
    synonyms: [appendicitis, pelvic appendicitis, perforated appendicitis, ruptured appendix, perforated appendix, inflamed appendix, appendicitis with peritonitis, burst appendix, appendiceal inflammation]
    history:
      - {text: Right lower abdominal pain that is worse on movement, items: [pain, pain-worse]}
      - {text: Nausea and poor appetite, items: [vomiting]}
    exam:
      - {text: Rebound tenderness on the right, items: [abdomen]}
other_diagnoses:
  - {name: Ovarian torsion, synonyms: [adnexal torsion]}
  - {name: Miscarriage, synonyms: [spontaneous abortion, early pregnancy loss, threatened abortion]}
  - {name: Pelvic inflammatory disease, synonyms: [PID, salpingitis]}
  - {name: Gastroenteritis, synonyms: [viral gastroenteritis]}
tests:
  - {id: urine-hcg, name: Urine pregnancy test, also_called: [pregnancy test, urine hCG], result: "Positive."}
  - {id: serum-hcg, name: Quantitative serum hCG, also_called: [beta-hCG, serum hCG], result: "5,260 IU/L."}
  - {id: ultrasound, name: Transvaginal ultrasound, also_called: [pelvic ultrasound, TVUS], result: "Empty uterus. A 3.4 cm mass beside and separate from the right ovary, with a large amount of echogenic free fluid."}
  - {id: fast, name: Bedside abdominal ultrasound, also_called: [FAST, POCUS], result: "Free fluid in the pelvis and between the liver and right kidney."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, hemoglobin], result: "Hemoglobin 9.3 g/dL, white cells 11.2 × 10⁹/L, platelets 238 × 10⁹/L."}
  - {id: blood-type, name: Blood type and crossmatch, also_called: [type and screen, Rh status], result: "A, RhD negative. No antibodies."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, electrolytes], result: "Sodium 138 and potassium 4.0 mmol/L. Creatinine 0.7 mg/dL."}
