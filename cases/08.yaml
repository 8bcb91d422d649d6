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
  - id: stool-blood
    topic: Blood in the stool
    follows: stools
    question: Is there any blood in the stool?
    answer: No, it's just brown.
    also_asked: ["Has your poop been black or red?", "Any melena or rectal bleeding?"]
  - id: vomiting
    topic: Nausea and vomiting
    question: Have you had nausea or vomiting?
    answer: I've been off my food and queasy for a week or two, but I haven't thrown up. I'm drinking fine.
    also_asked: ["Have you been throwing up?", "Can you keep fluids down?"]
  - id: pain
    topic: Site of the pain
    question: Where is the pain?
    answer: Low down on the right. Since this morning it has spread across the bottom of my belly.
    also_asked: ["Does your stomach hurt?", "Can you localize the abdominal pain?"]
    critical: true
  - id: pain-character
    topic: Character
    follows: pain
    question: What does the pain feel like?
    answer: It was crampy. Then there was one sharp stab, and it has been a constant ache since.
    also_asked: ["Is it sharp or dull?", "Is the pain constant or colicky?"]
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
  - id: shoulder
    topic: Shoulder pain
    question: Do you have any pain in your shoulder?
    answer: How did you know? The very tip of the right one, when I lie flat. I assumed I'd slept on it.
    also_asked: ["Does it hurt anywhere else?", "Does the pain radiate?"]
    critical: true
  - id: faint
    topic: Faintness
    question: Did you actually pass out?
    answer: Almost. I stood up from the toilet, everything went gray, and I slid down the wall. It starts again whenever I stand.
    also_asked: ["Tell me about the dizziness.", "Any syncope or presyncope?"]
    critical: true
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: No. I feel cold and clammy, if anything.
    also_asked: ["Have you been running a temperature?", "Any chills?"]
  - id: contacts
    topic: Sick contacts
    question: Has anyone around you been sick?
    answer: Two children in my class were out with a tummy bug last week. My husband is fine.
    also_asked: ["Is something going around?", "Any contacts with gastroenteritis?"]
  - id: food
    topic: Food and travel
    question: Have you eaten anything unusual?
    answer: No, only our own cooking, and we haven't been away.
    also_asked: ["Could it be something you ate?", "Any recent travel or suspect food?"]
  - id: period
    topic: Last period
    question: When was your last period?
    answer: Last week, sort of. It came late and was just a few days of brown spotting.
    also_asked: ["Have you missed a period?", "What was the date of your LMP?"]
    critical: true
  - id: period-normal
    topic: Last normal period
    follows: period
    question: When was your last normal period?
    answer: A real one? That would be seven and a half weeks ago. I'm usually every 28 days.
    also_asked: ["When was the one before that?", "Are your cycles usually regular?"]
    critical: true
  - id: bleeding
    topic: Vaginal bleeding
    question: Do you have any vaginal bleeding now?
    answer: A dark smear this morning, like prune juice. Not enough for a pad.
    also_asked: ["Any spotting today?", "Have you passed clots or tissue?"]
    critical: true
  - id: pregnant
    topic: Possibility of pregnancy
    question: Could you be pregnant?
    answer: I doubt it. We've tried for two years, and I stopped buying tests because I couldn't stand seeing one line.
    also_asked: ["Have you taken a pregnancy test?", "Are you trying to conceive?"]
    critical: true
  - id: sex
    topic: Sexual activity
    question: Are you sexually active?
    answer: Yes, with my husband. There's been no one else for seven years.
    also_asked: ["Do you have a partner?", "Any new sexual contacts?"]
  - id: contraception
    topic: Contraception
    follows: sex
    question: Do you use birth control?
    answer: No, nothing, and I've never had an IUD.
    also_asked: ["Do you use protection?", "What contraception are you on?"]
    critical: true
  - id: pregnancies
    topic: Past pregnancies
    question: Have you been pregnant before?
    answer: Never. We have our first fertility appointment next month.
    also_asked: ["Do you have children?", "What is your obstetric history?"]
  - id: breasts
    topic: Breast tenderness
    question: Have your breasts been tender?
    answer: Yes, for a few weeks. They do that before a period, though.
    also_asked: ["Is your bra uncomfortable?", "Any breast changes?"]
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
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Mild asthma when I run. Nothing else, and I don't bleed easily.
    also_asked: ["Are you generally healthy?", "What is your past medical history?"]
  - id: surgery
    topic: Operations
    question: Have you had any operations?
    answer: None. I still have my appendix, and I've never been put under.
    also_asked: ["Has your appendix been removed?", "Any abdominal or pelvic surgery?"]
  - id: medicines
    topic: Medicines
    question: Do you take any medications?
    answer: Folic acid, out of habit, and an albuterol inhaler now and then.
    also_asked: ["Are you on any pills?", "Any prescriptions or blood thinners?"]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Latex. Even balloons make my hands swell.
    also_asked: ["Are you allergic to any medicine?", "Any reactions to drugs or latex?"]
  - id: last-meal
    topic: Last meal
    question: When did you last eat or drink?
    answer: Soup last night, and half a glass of water two hours ago.
    also_asked: ["Have you had breakfast?", "When was your last oral intake?"]
  - id: family
    topic: Family history
    question: Do any illnesses run in your family?
    answer: My mother had her gallbladder out. That's all I can think of.
    also_asked: ["Are your relatives healthy?", "Any significant family history?"]
  - id: work
    topic: Occupation
    question: What is your job?
    answer: I teach music at an elementary school. Three hundred children, all sharing recorders.
    also_asked: ["Where do you work?", "What is your occupation?"]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: I did, half a pack a day, until we started trying.
    also_asked: ["Any cigarettes?", "What is your tobacco history?"]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: Hardly ever. I've gone off the smell of it lately.
    also_asked: ["Any wine or beer?", "How much alcohol do you consume?"]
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
    start fluids through a vein and have blood ready. I'm calling the gynecologist now, because you
    will probably need surgery today, so please don't eat or drink. I'll tell the team about your
    latex allergy. Shall I bring your husband in, and what would you like to ask?
  items:
    - id: impression
      kind: impression
      text: Explains that she may have a pregnancy outside the womb that is bleeding.
      cues: [outside the womb, ectopic, outside the uterus, tubal pregnancy, pregnancy in the tube, fallopian tube]
    - id: plan-tests
      kind: plan
      text: Plans an immediate pregnancy test and ultrasound.
      cues: [pregnancy test, ultrasound, hCG, pelvic scan]
    - id: plan-resuscitate
      kind: plan
      text: Starts intravenous fluids and prepares for transfusion.
      cues: [fluids through a vein, IV fluids, have blood ready, transfusion, blood type, intravenous]
    - id: plan-surgery
      kind: plan
      text: Calls gynecology urgently and warns that surgery is likely.
      cues: [need surgery, gynecologist, an operation, emergency surgery, laparoscopy, gynecology, OB-GYN]
    - id: challenge
      kind: challenge
      text: Says honestly that this is an emergency, and offers to speak with her husband.
      cues: [this is serious, life-threatening, tell him together, talk to your husband, speak with your husband, explain it to him]
diagnoses:
  - name: Ectopic pregnancy
    synonyms: [ruptured ectopic pregnancy, tubal pregnancy, ruptured ectopic, ectopic, extrauterine pregnancy]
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
    synonyms: [hemorrhagic ovarian cyst, ruptured corpus luteum cyst, ovarian cyst rupture]
    history:
      - {text: Sudden stab of one-sided pelvic pain, items: [pain, pain-character]}
      - {text: Near-fainting, items: [faint]}
    exam:
      - {text: Right adnexal tenderness, items: [pelvic]}
  - name: Acute appendicitis
    synonyms: [appendicitis, pelvic appendicitis]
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
