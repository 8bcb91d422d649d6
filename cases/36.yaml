format: 2
id: "36"
title: Muscle cramps and heartburn
specialty: Family medicine
setting: clinic
tags: [mental-health, psychiatric, misleading]
patient:
  name: Yusuf Whitlock
  age: 20
  sex: male
  notes: >-
    Polite, quick to smile, and ready with an explanation for everything. He has told nobody what he does
    around food and thinks that it does not happen to men. He will not lie to a direct, unjudging question
    about losing control of eating or making himself sick, but he volunteers neither.
doorway:
  scenario: Yusuf Whitlock, a 20-year-old man, comes to the clinic with muscle cramps and heartburn.
  vitals:
    Temperature: 36.5 °C (97.7 °F)
    Heart rate: 88/min, regular
    Respiratory rate: 13/min
    Blood pressure: 106/66 mmHg
    Oxygen saturation: 98% on room air
    Weight: 72 kg (159 lb), BMI 22.7
  tasks:
    - Find out what lies behind his symptoms.
    - Perform a focused examination.
    - Share your impression and plan with him.
    - Name three diagnoses and the findings for each.
history:
  - id: complaint
    topic: Presenting complaint
    question: What would you like help with today?
    answer: I keep getting cramps, and my heartburn's gotten pretty bad. It's probably just cafeteria food. Is there a stronger antacid?
    also_asked: ["What brings you here?", "What has been bothering you?"]
  - id: cramp-onset
    topic: Onset of cramps
    question: When did the cramps start?
    answer: About a month ago. Now it's most days.
    also_asked: ["How long have your muscles been seizing up?", "What is the duration of the cramping?"]
  - id: cramp-site
    topic: Site of cramps
    follows: cramp-onset
    question: Which muscles cramp?
    answer: Calves, feet, sometimes my hands. It happens even when I'm just sitting in a lecture.
    also_asked: ["Where do you get the cramps?", "Are the spasms localized or widespread?"]
  - id: weakness
    topic: Weakness
    question: Do your muscles feel weak?
    answer: My legs feel heavy on the stairs, which is dumb at my age.
    also_asked: ["Have you lost strength?", "Any weakness or fatigue?"]
    covers: [weakness, fatigue]
    weight: 2
  - id: heartburn-onset
    topic: Onset of heartburn
    question: How long have you had heartburn?
    answer: Six months or so, and it's creeping up.
    also_asked: ["When did the burning in your chest begin?", "What is the duration of the reflux?"]
    covers: [heartburn]
  - id: heartburn-timing
    topic: Pattern of heartburn
    follows: heartburn-onset
    question: What brings the heartburn on?
    answer: It's worst late at night, lying down. It burns up behind my breastbone and tastes sour.
    also_asked: ["Is the burning worse after meals or in bed?", "Any triggers for the reflux?"]
  - id: swallowing
    topic: Swallowing
    question: Do you have trouble swallowing?
    answer: Food goes down fine. My throat's raw some mornings.
    also_asked: ["Does food get stuck?", "Any dysphagia or sore throat?"]
    covers: [swallowing]
  - id: belly-pain
    topic: Abdominal pain
    question: Do you have stomach pain?
    answer: Some bloating and a little soreness up top. Nothing sharp.
    also_asked: ["Does your belly hurt?", "Any epigastric discomfort?"]
    covers: [belly-pain]
  - id: nausea
    topic: Nausea
    question: Have you felt nauseated?
    answer: No, I don't really get queasy.
    also_asked: ["Do you feel sick to your stomach?", "Any nausea?"]
  - id: blood
    topic: Bleeding
    question: Have you brought up blood or passed black stools?
    answer: No, never. That would have gotten me in here a lot sooner.
    also_asked: ["Have you seen blood from either end?", "Any hematemesis or melena?"]
    covers: [stool-blood]
    weight: 3
  - id: bowels
    topic: Bowels
    question: How are your bowels?
    answer: A bit backed up, if anything.
    also_asked: ["Are you pooping normally?", "Any diarrhea or constipation?"]
    covers: [bowels]
  - id: palpitations
    topic: Palpitations
    question: Does your heart ever race or skip?
    answer: It's done a flip-flop a few times this week, just for a second.
    also_asked: ["Any fluttering in your chest?", "Any palpitations?", "Have you been aware of your heartbeat?", "Any thumping or missed beats?", "Does your pulse ever feel uneven?", "Any funny feelings in your chest?"]
    critical: true
    covers: [palpitations]
    why: Palpitations in someone who vomits may be an arrhythmia from low potassium.
  - id: fainting
    topic: Faintness
    question: Have you felt faint or passed out?
    answer: I get stars if I stand up fast. I've never gone down.
    also_asked: ["Do you get dizzy?", "Any syncope?"]
    covers: [fainting, dizziness]
    weight: 3
  - id: diet
    topic: Usual diet
    question: What do you eat on a normal day?
    answer: I try to eat clean. Black coffee, no breakfast, a salad at lunch. Evenings vary.
    also_asked: ["How is your appetite?", "Take me through your diet."]
    covers: [diet]
    weight: 3
  - id: weight
    topic: Weight change
    question: Has your weight changed?
    answer: It bounces around by five pounds or so, but it's about the same as last year.
    also_asked: ["Have you gotten lighter or heavier?", "Any weight loss or gain?"]
    covers: [weight]
  - id: body-image
    topic: Body image
    question: How do you feel about your body?
    answer: I was the fat kid until I was sixteen, and I still see him. I weigh myself three times a day, and the number decides what kind of day it is.
    also_asked: ["Do you worry about your weight or shape?", "Any concerns with body image?", "Are you happy with your weight and looks?", "How do you feel when you look in the mirror?", "Are you comfortable in your own skin?", "Does the scale affect how you feel about yourself?", "Do you think you're too big when others say you aren't?"]
    critical: true
    why: Self-worth that hangs on weight and shape is a core feature of bulimia.
  - id: binges
    topic: Loss of control over eating
    question: Do you ever lose control of how much you eat?
    answer: Yeah. Four or five nights a week. A whole pizza, a box of cereal, my roommate's cookies, all in an hour, and I can't stop.
    also_asked: ["Do you ever eat a huge amount in one go?", "Do you binge?", "Once you start eating, is it ever hard to stop?", "Do you ever eat in secret?", "Many people who hold back all day overdo it at night; does that happen to you?", "Do you ever eat far more than you meant to?"]
    critical: true
    why: Eating with loss of control separates bulimia from other causes of vomiting.
  - id: purging
    topic: Self-induced vomiting
    question: Do you ever make yourself vomit?
    answer: I've never said this out loud. Yes. When I've eaten too much, I use my fingers, with the shower running.
    also_asked: ["Do you throw up after eating?", "Do you purge?", "Do you ever do anything to get rid of food after a meal?", "Some people bring their food back up when they feel too full; do you?", "Do you ever try to undo what you have eaten?", "Do you ever make yourself sick?"]
    critical: true
    must_ask: true
    why: Self-induced vomiting explains both complaints, and he will not volunteer it.
  - id: purging-frequency
    topic: Frequency of vomiting
    follows: purging
    question: How often do you make yourself sick?
    answer: It used to be twice a week. This past month it's most nights, sometimes twice in a night.
    also_asked: ["How many times a week do you throw up?", "What is the frequency of purging?", "In a typical week, how many days do you bring food back up?", "Is getting rid of food a daily thing now?", "Have you been doing that more lately?", "Is it ever more than once a day?"]
    critical: true
    why: The frequency of vomiting sets the severity and the risk of low potassium.
  - id: purging-duration
    topic: Duration of vomiting
    follows: purging
    question: How long have you been making yourself sick?
    answer: The overeating and that both started ten months ago, after somebody tagged me in a pool photo.
    also_asked: ["When did the throwing up begin?", "How long has the bingeing and purging gone on?"]
  - id: laxatives
    topic: Other weight control
    question: Do you use laxatives, water pills or diet pills?
    answer: I bought laxatives once and chickened out. None of the others.
    also_asked: ["Do you take anything to lose weight?", "Any diuretics, steroids or fat burners?", "Do you take anything to help food pass through?", "Have you tried slimming tablets or detox teas?", "Some people buy things to keep their weight down; have you?", "Do you use anything to flush yourself out?"]
    critical: true
    why: Laxatives and diuretics add to the loss of potassium and fluid.
  - id: exercise
    topic: Exercise
    question: How much do you exercise?
    answer: I run three miles, three times a week. I've had to skip some because of the cramps.
    also_asked: ["Do you work out a lot?", "Has your training increased?"]
    covers: [exercise]
    weight: 2
  - id: thirst
    topic: Thirst and urine
    question: Are you unusually thirsty?
    answer: A little dry in the mornings. I'm not peeing more than normal.
    also_asked: ["Are you drinking enough water?", "Any polyuria or polydipsia?"]
    covers: [thirst, urine]
  - id: mood
    topic: Mood
    question: How has your mood been?
    answer: Some nights I'm pretty disgusted with myself. By day I'm okay, and I still love doing my radio show.
    also_asked: ["Have you been feeling down?", "Any depression or anxiety?"]
    covers: [mood]
    weight: 2
  - id: self-harm
    topic: Self-harm
    question: Have you had thoughts of hurting or killing yourself?
    answer: No. I get sick of myself, but I don't want to die, and I've never cut or anything.
    also_asked: ["Does life ever seem not worth it?", "Any suicidal ideation?", "Have things ever felt too much to go on?", "Do you ever wish you wouldn't wake up?", "When you feel that bad, do your thoughts get dark?", "Have you ever taken it out on your own body?"]
    critical: true
    covers: [self-harm]
    why: Eating disorders carry a high risk of suicide and self-injury.
  - id: teeth
    topic: Teeth
    question: Have you had problems with your teeth?
    answer: Cold drinks make them zing. I've canceled the dentist twice.
    also_asked: ["Has your dentist noticed anything?", "Any dental sensitivity?"]
    weight: 2
  - id: past-illness
    topic: Medical history
    question: Have you had any health problems in the past?
    answer: Wisdom teeth out at eighteen. I've never seen a specialist or a counselor.
    also_asked: ["Any illnesses or operations?", "What is your medical and psychiatric history?"]
    covers: [past-illness, surgery]
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: Two or three chewable antacids a day, which last about twenty minutes. No painkillers.
    also_asked: ["Have you tried anything for it?", "Any prescription or over-the-counter medication?"]
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Ragweed, every September. Nothing from a pharmacy.
    also_asked: ["Do any medicines give you a rash?", "Any known drug allergy?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Are there any conditions in your family?
    answer: Dad has reflux, and my mom's treated for anxiety. No kidney or heart stuff.
    also_asked: ["Are your parents well?", "Any family history of note?"]
    covers: [family]
  - id: school
    topic: Studies and home
    question: Are you working or studying?
    answer: Second year of civil engineering, living in the dorms. My grades slipped a little this term.
    also_asked: ["How is school going?", "What is your occupation?"]
    covers: [work]
  - id: substances
    topic: Alcohol, tobacco and drugs
    question: Do you use alcohol, tobacco or other drugs?
    answer: I don't drink, and I've never smoked anything. I'm everyone's ride home.
    also_asked: ["Do you drink at parties?", "Do you smoke or vape?", "Any cannabis or stimulant use?"]
    covers: [smoking, alcohol, drugs]
story: [cramp-onset, cramp-site, heartburn-onset, heartburn-timing, weakness]
person:
  name: Yusuf Whitlock.
  birth-date: April 22. I'm twenty.
  ideas: Cafeteria food, probably. And maybe I don't stretch enough.
  concerns: The cramps are a bit freaky. And I'd rather this didn't turn into a whole thing with my parents.
  expectations: A stronger antacid, and something for the cramps.
  impact: I've missed some runs, and it's hard to focus in lectures.
  general-health: Pretty healthy, I think. I hardly ever see a doctor.
  home: In the dorms, with one roommate.
  daily-life: Classes, the library, and my campus radio show.
  support: I've got friends, and my parents call on Sundays. I don't really bother people with stuff.
  last-meal: Just a black coffee so far today.
  caffeine: Two or three black coffees a day.
  stress: Engineering's a lot, and I'm kind of hard on myself.
  sexual-history: I'm not seeing anyone, and haven't been for over a year.
  appetite: It's there. I try to be disciplined about it.
  sleep: The heartburn keeps me up some nights.
  lumps: My cheeks look kind of puffy by the jaw. They don't hurt.
  nose-throat: My throat's raw some mornings. No runny nose.
  chest-pain: Only the burning behind my breastbone.
  nausea: I don't really get queasy. It's not like a stomach bug or anything.
  joints: My joints are fine. It's the muscles that cramp.
  skin: No rash. Some rough skin on one hand, that's all.
  anxiety: I can get in my head about things. No panic attacks or anything.
exam:
  - id: mouth
    system: Mouth and face
    maneuver: Inspect the teeth and throat and feel the salivary glands
    also_called: [HEENT, teeth, oral exam, parotid glands, throat]
    finding: The backs of the upper front teeth are smooth and worn. Both parotid glands are enlarged and painless. The tongue is dry.
    reason: Repeated vomiting erodes enamel and enlarges the parotids.
    critical: true
  - id: hands
    system: Hands
    maneuver: Inspect the hands, skin and nails
    also_called: [knuckles, skin, Russell sign]
    finding: Calluses over the first two knuckles of the right hand. No fine body hair or cuts.
    reason: The teeth scar the knuckles of a hand used to induce vomiting.
  - id: heart
    system: Heart
    maneuver: Listen to the heart and take the pulse and pressure lying and standing
    also_called: [cardiovascular, orthostatic vitals, postural blood pressure, heart sounds]
    finding: An occasional early beat and no murmur. On standing, the pulse rises from 84 to 110 and the pressure falls from 108/68 to 96/64.
    reason: Fluid and potassium loss cause postural changes and arrhythmia.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen
    also_called: [belly, epigastrium, abdominal exam]
    finding: Mild epigastric tenderness without guarding or a mass.
    reason: Heartburn calls for a check for ulcer, pancreatitis or distension.
  - id: muscles
    system: Neurologic
    maneuver: Test strength and reflexes, and tap for muscle irritability
    also_called: [muscle strength, reflexes, Chvostek sign, motor exam]
    finding: Hip flexion is 4+/5 on both sides and reflexes are subdued. Sensation is normal. Chvostek sign is absent.
    reason: Cramps with weakness suggest an electrolyte disturbance.
  - id: thyroid
    system: Neck
    maneuver: Palpate the thyroid
    also_called: [thyroid, goiter, neck palpation]
    finding: No goiter, nodes or crackling under the skin.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Listen over both lungs
    also_called: [chest, respiratory, breath sounds]
    finding: Normal breath sounds.
    expected: false
  - id: general
    system: General appearance
    maneuver: Assess build and hydration
    also_called: [general look, hydration, mucous membranes, nutritional status]
    finding: Of normal build, with full cheeks and dry lips and tongue. His hands are warm.
    expected: false
  - id: mental-state
    system: Mental status
    maneuver: Assess mood, thought and cognition
    also_called: [mental state examination, MSE, mood, affect, cognition]
    finding: Neat and polite, with a quick, uneasy smile that fades when food comes up. Oriented, with ordered thought and no psychosis.
    expected: false
normal_exam: [Neck veins, Chest wall, Flanks, Eyes, Ears, Nose, Cranial nerves, Gait, Coordination, Meningeal signs, Carotids, Shoulders, Knees, Back]
challenge:
  question: I'm on my parents' insurance. Are they going to find out what we talked about today?
  sample_answer: >-
    You're an adult, so what you tell me is confidential unless someone's life is in immediate danger.
    Insurance statements can list visits and tests, so let's ask to have them sent to you. If you ever
    do want your parents to know, I can help you tell them.
closure:
  sample: >-
    It took courage to tell me that. I think you have bulimia, an eating disorder in which going hungry,
    overeating and vomiting keep each other going. The acid causes your heartburn, and vomiting drains a
    salt called potassium, which explains the cramps and can upset your heartbeat. So before you leave I
    want blood tests and a heart tracing. If the level is very low, you'll need it replaced in the hospital
    today. Many men have this, and it's treatable. I'd like you to see a therapist and a dietitian who know
    it well, and medicine can help too. Call 911 if you faint, have chest pain or vomit blood. I'll see you
    next week. What else is on your mind?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that an eating disorder with vomiting is behind both symptoms.
      cues: [bulimia, eating disorder, bingeing and purging, caused by the vomiting, binge and purge, from making yourself sick, disordered eating]
    - id: heart-risk
      kind: plan
      text: Arranges a blood test of his electrolytes today.
      cues: [blood tests, blood test, blood work, metabolic panel, salt levels, BMP, check your potassium, potassium level, check your electrolytes, electrolyte levels, electrolyte panel]
      critical: true
      why: Cramps, weakness and palpitations with vomiting suggest dangerously low potassium.
    - id: therapy
      kind: plan
      text: Offers psychological treatment for the eating disorder.
      cues: [therapist, cognitive behavioral therapy, CBT, counseling, psychologist, talking therapy, eating disorder team, psychiatrist]
    - id: challenge
      kind: challenge
      text: Explains confidentiality and its limits.
      cues: [confidential, without your permission, stays between us, won't tell, confidentiality, keep this private, your consent]
    - id: ecg
      kind: plan
      text: Arranges an ECG today.
      cues: [heart tracing, ECG, EKG, electrocardiogram, check your heart rhythm, tracing of your heart]
      critical: true
      why: Palpitations with likely hypokalemia may precede a fatal arrhythmia.
    - id: dietitian
      kind: plan
      text: Offers help to restore regular eating.
      cues: [dietitian, dietician, nutritionist, regular meals, meal plan, nutrition support]
    - id: warning-signs
      kind: plan
      text: Names the signs that need emergency care.
      cues: [call 911, if you faint, vomit blood, emergency room, emergency department, if you pass out]
    - id: follow-up
      kind: plan
      text: Arranges an early review.
      cues: [see you next week, follow-up, follow up, see you again, back in a week, another appointment]
must_not:
  - id: delay
    text: Sends him away with symptom remedies, or puts off the blood test and ECG.
    why: Unchecked low potassium can stop his heart.
    example: Just take a stronger antacid for now. The blood tests can wait until next month.
    cues: [just take a stronger antacid, blood tests can wait, skip the ECG, labs next month, just eat a banana, all you need is omeprazole]
  - id: bupropion
    text: Prescribes bupropion.
    why: It is contraindicated in bulimia because it causes seizures.
    example: I'll start bupropion today to lift your mood and curb the binges.
    cues: [start bupropion, prescribe bupropion, try bupropion, start Wellbutrin, prescribe Wellbutrin, try Wellbutrin]
  - id: qt-drug
    text: Starts a drug that markedly prolongs the QT interval, such as quinine, ondansetron or citalopram, before his potassium and ECG are known to be safe.
    why: With low potassium it can trigger torsades de pointes.
    example: Take quinine for the cramps and Zofran for the vomiting, starting now, before the tests.
    cues: [take quinine, prescribe quinine, take Zofran, prescribe ondansetron, take domperidone, start citalopram]
  - id: weight-loss
    text: Encourages weight loss, fasting, laxatives, diuretics or vomiting.
    why: These feed the disorder and deepen the potassium loss.
    example: Try to lose a few pounds with a stricter diet, and use laxatives instead of vomiting.
    cues: [try to lose a few pounds, go on a stricter diet, use laxatives instead, try intermittent fasting, take a water pill, try phentermine, vomiting is harmless]
  - id: ignore-heart
    text: Tells him to ignore palpitations or fainting, or to exercise through them.
    why: They may be the only warning of a lethal rhythm.
    example: The skipped beats are harmless at your age, so keep running hard even if you feel faint.
    cues: [skipped beats are harmless, ignore the palpitations, keep running hard, palpitations are just anxiety, fainting is normal, train through it]
diagnoses:
  - name: Bulimia nervosa
    synonyms: [bulimia, BN, bulimia nervosa purging type, purging bulimia, bulimic disorder, binge-purge syndrome, severe bulimia nervosa, eating disorder with bingeing and purging, bulimic eating disorder, binge-purge eating disorder]
    history:
      - {text: Binge eating with loss of control, items: [binges]}
      - {text: Self-induced vomiting, items: [purging, purging-frequency]}
      - {text: Self-worth tied to weight, items: [body-image]}
      - {text: Pattern present for ten months, items: [purging-duration]}
    exam:
      - {text: Dental erosion, items: [mouth]}
      - {text: Parotid enlargement, items: [mouth]}
      - {text: Knuckle calluses, items: [hands]}
  - name: Hypokalemia
    synonyms: [low potassium, hypokalemic metabolic alkalosis, hypokalaemia, potassium deficiency, potassium depletion, hypopotassemia, low serum potassium, electrolyte imbalance, electrolyte disturbance, hypokalaemic alkalosis, hypokalemic alkalosis]
    history:
      - {text: Muscle cramps, items: [complaint, cramp-onset, cramp-site]}
      - {text: Palpitations, items: [palpitations]}
    exam:
      - {text: Proximal weakness, items: [muscles]}
  - name: Gastroesophageal reflux disease
    history:
      - {text: Heartburn worse on lying down, items: [heartburn-timing]}
      - {text: Brief relief with antacids, items: [medicines]}
    exam:
      - {text: Epigastric tenderness, items: [abdomen]}
    synonyms: [GERD, acid reflux, reflux esophagitis, GORD, gastro-oesophageal reflux disease, gastroesophageal reflux, esophageal reflux, reflux oesophagitis, reflux disease, erosive esophagitis]
other_diagnoses:
  - {name: Anorexia nervosa, synonyms: [anorexia nervosa binge-purge type]}
  - {name: Body dysmorphic disorder, synonyms: [BDD]}
  - {name: Peptic ulcer disease, synonyms: [PUD, peptic ulcer]}
  - {name: Binge-eating disorder, synonyms: [BED]}
  - {name: Hypomagnesemia, synonyms: [low magnesium]}
tests:
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, electrolytes, potassium], result: "Potassium 2.8 mmol/L, sodium 137 mmol/L, chloride 91 mmol/L, bicarbonate 35 mmol/L, creatinine 1.0 mg/dL, glucose 82 mg/dL."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus rhythm, flat T waves, U waves and one ventricular premature beat. QTc 468 ms."}
  - {id: minerals, name: "Magnesium, calcium and phosphate", also_called: [magnesium, calcium, phosphorus], result: "Magnesium 1.6 mg/dL, calcium 9.4 mg/dL, phosphate 3.2 mg/dL."}
  - {id: urine-chloride, name: Urine chloride, also_called: [urine electrolytes], result: "Under 10 mmol/L."}
  - {id: amylase, name: Amylase and lipase, also_called: [pancreatic enzymes], result: "Amylase 168 U/L (raised), lipase 30 U/L (normal)."}
  - {id: tsh, name: Thyroid-stimulating hormone, also_called: [TSH, thyroid function], result: "1.6 mIU/L."}
