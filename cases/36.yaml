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
  - id: heartburn-onset
    topic: Onset of heartburn
    question: How long have you had heartburn?
    answer: Six months or so, and it's creeping up.
    also_asked: ["When did the burning in your chest begin?", "What is the duration of the reflux?"]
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
  - id: belly-pain
    topic: Abdominal pain
    question: Do you have stomach pain?
    answer: Some bloating and a little soreness up top. Nothing sharp.
    also_asked: ["Does your belly hurt?", "Any epigastric discomfort?"]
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
  - id: bowels
    topic: Bowels
    question: How are your bowels?
    answer: A bit backed up, if anything.
    also_asked: ["Are you pooping normally?", "Any diarrhea or constipation?"]
  - id: palpitations
    topic: Palpitations
    question: Does your heart ever race or skip?
    answer: It's done a flip-flop a few times this week, just for a second.
    also_asked: ["Any fluttering in your chest?", "Any palpitations?"]
    critical: true
  - id: fainting
    topic: Faintness
    question: Have you felt faint or passed out?
    answer: I get stars if I stand up fast. I've never gone down.
    also_asked: ["Do you get dizzy?", "Any syncope?"]
  - id: diet
    topic: Usual diet
    question: What do you eat on a normal day?
    answer: I try to eat clean. Black coffee, no breakfast, a salad at lunch. Evenings vary.
    also_asked: ["How is your appetite?", "Take me through your diet."]
  - id: weight
    topic: Weight change
    question: Has your weight changed?
    answer: It bounces around by five pounds or so, but it's about the same as last year.
    also_asked: ["Have you gotten lighter or heavier?", "Any weight loss or gain?"]
  - id: body-image
    topic: Body image
    question: How do you feel about your body?
    answer: I was the fat kid until I was sixteen, and I still see him. I weigh myself three times a day, and the number decides what kind of day it is.
    also_asked: ["Do you worry about your weight or shape?", "Any concerns with body image?", "Are you happy with your weight and looks?"]
    critical: true
  - id: binges
    topic: Loss of control over eating
    question: Do you ever lose control of how much you eat?
    answer: Yeah. Four or five nights a week. A whole pizza, a box of cereal, my roommate's cookies, all in an hour, and I can't stop.
    also_asked: ["Do you ever eat a huge amount in one go?", "Do you binge?"]
    critical: true
  - id: purging
    topic: Self-induced vomiting
    question: Do you ever make yourself vomit?
    answer: I've never said this out loud. Yes. When I've eaten too much, I use my fingers, with the shower running.
    also_asked: ["Do you throw up after eating?", "Do you purge?"]
    critical: true
  - id: purging-frequency
    topic: Frequency of vomiting
    follows: purging
    question: How often do you make yourself sick?
    answer: It used to be twice a week. This past month it's most nights, sometimes twice in a night.
    also_asked: ["How many times a week do you throw up?", "What is the frequency of purging?"]
    critical: true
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
    also_asked: ["Do you take anything to lose weight?", "Any diuretics, steroids or fat burners?"]
    critical: true
  - id: exercise
    topic: Exercise
    question: How much do you exercise?
    answer: I run three miles, three times a week. I've had to skip some because of the cramps.
    also_asked: ["Do you work out a lot?", "Has your training increased?"]
  - id: thirst
    topic: Thirst and urine
    question: Are you unusually thirsty?
    answer: A little dry in the mornings. I'm not peeing more than normal.
    also_asked: ["Are you drinking enough water?", "Any polyuria or polydipsia?"]
  - id: mood
    topic: Mood
    question: How has your mood been?
    answer: Some nights I'm pretty disgusted with myself. By day I'm okay, and I still love doing my radio show.
    also_asked: ["Have you been feeling down?", "Any depression or anxiety?"]
  - id: self-harm
    topic: Self-harm
    question: Have you had thoughts of hurting or killing yourself?
    answer: No. I get sick of myself, but I don't want to die, and I've never cut or anything.
    also_asked: ["Does life ever seem not worth it?", "Any suicidal ideation?"]
    critical: true
  - id: teeth
    topic: Teeth
    question: Have you had problems with your teeth?
    answer: Cold drinks make them zing. I've canceled the dentist twice.
    also_asked: ["Has your dentist noticed anything?", "Any dental sensitivity?"]
  - id: past-illness
    topic: Medical history
    question: Have you had any health problems in the past?
    answer: Wisdom teeth out at eighteen. I've never seen a specialist or a counselor.
    also_asked: ["Any illnesses or operations?", "What is your medical and psychiatric history?"]
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: Two or three chewable antacids a day, which last about twenty minutes. No painkillers.
    also_asked: ["Have you tried anything for it?", "Any prescription or over-the-counter medication?"]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Ragweed, every September. Nothing from a pharmacy.
    also_asked: ["Do any medicines give you a rash?", "Any known drug allergy?"]
  - id: family
    topic: Family history
    question: Are there any conditions in your family?
    answer: Dad has reflux, and my mom's treated for anxiety. No kidney or heart stuff.
    also_asked: ["Are your parents well?", "Any family history of note?"]
  - id: school
    topic: Studies and home
    question: Are you working or studying?
    answer: Second year of civil engineering, living in the dorms. My grades slipped a little this term.
    also_asked: ["How is school going?", "What is your occupation?"]
  - id: substances
    topic: Alcohol, tobacco and drugs
    question: Do you use alcohol, tobacco or other drugs?
    answer: I don't drink, and I've never smoked anything. I'm everyone's ride home.
    also_asked: ["Do you drink at parties?", "Do you smoke or vape?", "Any cannabis or stimulant use?"]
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
    want blood tests and a heart tracing. If the level is very low, you'll need it replaced in the
    hospital today. Many men have this, and it's treatable. I'd like you to see a therapist and a
    dietitian who know it well, and medicine can help too. Call 911 if you faint, have chest pain or
    vomit blood. What else is on your mind?
  items:
    - id: impression
      kind: impression
      text: Explains that an eating disorder with vomiting is behind both symptoms.
      cues: [bulimia, eating disorder, bingeing and purging, caused by the vomiting]
    - id: heart-risk
      kind: plan
      text: Arranges electrolytes and an ECG today.
      cues: [potassium, heart tracing, ECG, EKG, electrolytes]
    - id: therapy
      kind: plan
      text: Offers specialist psychological and dietary treatment.
      cues: [therapist, dietitian, cognitive behavioral therapy, CBT, counseling]
    - id: challenge
      kind: challenge
      text: Explains confidentiality and its limits.
      cues: [confidential, without your permission, stays between us, won't tell]
diagnoses:
  - name: Bulimia nervosa
    synonyms: [bulimia, BN]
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
    synonyms: [low potassium, hypokalemic metabolic alkalosis]
    history:
      - {text: Muscle cramps, items: [complaint, cramp-onset, cramp-site]}
      - {text: Palpitations, items: [palpitations]}
    exam:
      - {text: Proximal weakness, items: [muscles]}
  - name: Gastroesophageal reflux disease
    synonyms: [GERD, acid reflux, reflux esophagitis]
    history:
      - {text: Heartburn worse on lying down, items: [heartburn-timing]}
      - {text: Brief relief with antacids, items: [medicines]}
    exam:
      - {text: Epigastric tenderness, items: [abdomen]}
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
